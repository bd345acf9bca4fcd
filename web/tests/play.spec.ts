import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectFits,
  moveList,
  openGame,
  openOptions,
  pit,
  playablePits,
  sow,
  test,
} from "./fixtures";

test("a game is played to its end", async ({ page }) => {
  await page.goto("/");
  await openOptions(page);
  await page.getByText("Master").click();
  await page.getByRole("radio", { name: /^Tournament/ }).check();
  await button(page, "Play now").click();
  const result = page.getByRole("region", { name: "Result" });
  const next = result.or(playablePits(page)).first();
  for (await next.waitFor(); !(await result.isVisible()); await next.waitFor()) {
    await playablePits(page).last().click();
  }
  const scores = (await result.getByRole("definition").allTextContents()).map(Number);
  expect(scores[1]).toBeGreaterThan(24);
  await expectAccessible(page);

  expect(await downloaded(page.getByText("Download OGN"))).toContain(`[Result "${scores.join("-")}"]`);
  await button(page, "Rematch").click();
  await expect(pit(page, "a")).toHaveAttribute("aria-disabled", "false");
});

test("a reload, the Back button, a second tab and a crash lose nothing @server", async ({
  page,
  server,
  consoleErrors,
}) => {
  await openGame(page, { levels: [0, 3] });
  await sow(page, "D");
  await expect(moveList(page)).toHaveCount(2);
  await page.reload();
  await page.getByRole("link", { name: "Rules" }).click();
  await page.goBack();
  await expect(moveList(page)).toHaveCount(2);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await sow(second, "E");
  await expect(moveList(page)).toHaveCount(4);
  await second.close();

  await server.kill();
  await sow(page, "F");
  await expect(page.getByRole("status")).toContainText(/not answering|did not reach/);
  await server.start();
  await expect(page.getByRole("status")).not.toContainText("not answering");
  await expect(moveList(page)).toHaveCount(4);
  await sow(page, "F");
  await expect(moveList(page)).toHaveCount(6);
  // The browser itself logs each request that the dead server refused.
  expect(consoleErrors.splice(0).filter((error) => !error.includes("net::ERR_"))).toEqual([]);
});

test("the keyboard alone plays, and keeps its place", async ({ page }) => {
  await page.goto("/");
  const tabTo = async (name: RegExp) => {
    const target = page.getByRole("button", { name }).first();
    await target.waitFor();
    for (let presses = 0; presses < 40 && !(await target.evaluate((e) => e === document.activeElement)); presses++) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await tabTo(/Play now/);
  await page.keyboard.press("Enter");
  await tabTo(/^Pit A/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("North sowed");
  await expect(pit(page, "B")).toBeFocused();
  await playablePits(page).first().waitFor();
  await page.keyboard.press("f");
  await expect(moveList(page)).toHaveCount(4);
  await tabTo(/^Undo/);
  await page.keyboard.press("Enter");
  await expect(moveList(page)).toHaveCount(2);
  await tabTo(/^Resign/);
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  await tabTo(/^Play on/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "You lost" })).toBeFocused();
});

test("the board explains itself", async ({ page }) => {
  const status = page.getByRole("status");
  await openGame(page, { levels: [0, 0], position: "1-0-0-0-0-2-1-2-0-0-0-0-21-21-S" });
  await pit(page, "B").click({ force: true });
  await expect(status).toContainText("Pit B is empty");
  await pit(page, "A").hover();
  await expect(status).toContainText("ends in pit B");
  await sow(page, "F");
  await expect(status).toContainText("Grand slam");

  await openGame(page, { levels: [0, 0], rules: "abapa", position: "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S" });
  for (const letter of "FfAaBbCcDdE") await sow(page, letter);
  await expect(status).toContainText("repeats a position and ends the game");
  await sow(page, "e");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("The position repeated");
  await expect(page.locator(".board-ring")).toHaveCount(0);
});

test("a move is sown seed by seed, and a tap skips ahead", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openGame(page, { levels: [0, 0], position: "30-1-1-1-1-1-1-1-1-1-1-1-3-4-S" });
  await sow(page, "A");
  const board = page.getByRole("group", { name: "Oware board" });
  await expect(board).toHaveAttribute("aria-busy", "true");
  await pit(page, "a").click({ force: true });
  await expect(board).toHaveAttribute("aria-busy", "false");
  await expect(moveList(page)).toHaveCount(1);
});

test("My games lists, resumes, exports and deletes this browser's games", async ({ page, browser, baseURL }) => {
  await openGame(page, { levels: [0, 0] });
  await sow(page, "C");
  const stranger = await browser.newPage({ locale: "en" });
  await stranger.goto(`${baseURL}games`);
  await expect(stranger.getByText("Nothing sown yet")).toBeVisible();
  await stranger.close();

  await page.getByRole("link", { name: "My games" }).click();
  expect(await downloaded(page.getByText("Export all"))).toContain("1. C *");
  await page.getByRole("link", { name: "Resume" }).click();
  await expect(moveList(page)).toHaveCount(1);
  await page.goBack();
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("Nothing sown yet")).toBeVisible();
});

const aboutToWin = { levels: [0, 2], position: "1-2-3-0-2-2-1-2-3-1-2-0-22-7-S" };

test("score and words wait for the seeds, and a resting mouse hides no news", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await openGame(page, aboutToWin);
  const status = page.getByRole("status");
  const bar = page.getByRole("region", { name: "You", exact: true });
  await pit(page, "F").hover();
  await expect(status).toContainText("pit b");
  await page.clock.pauseAt(Date.now() + 60_000);
  await sow(page, "F");
  await page.clock.runFor(200);
  await expect(page.locator('[data-store="south"]')).toHaveText("22");
  await expect(bar.getByRole("img")).toHaveText("22");
  await expect(bar).not.toContainText("Your move.");
  await expect(status).not.toContainText("sowed");

  await page.clock.resume();
  await expect(bar.getByRole("img")).toHaveText("27");
  await playablePits(page).first().waitFor();
  await pit(page, "F").hover({ position: { x: 30, y: 30 } });
  await expect(status).toContainText("has won");
});

test("a tap on the board returns to the latest move, and plays nothing", async ({ page }) => {
  await openGame(page, { levels: [0, 0] });
  for (const letter of "Aa") await sow(page, letter);
  await moveList(page).first().click();
  await expect(page.getByRole("status")).toContainText("Looking back");
  await pit(page, "C").click({ force: true });
  await expect(pit(page, "C")).toHaveAttribute("aria-disabled", "false");
  await expect(moveList(page)).toHaveCount(2);
});

test("a turned board stays turned, in that game only", async ({ page }) => {
  const nearest = page.locator(".stage-bottom");
  await openGame(page, { levels: [0, 0] });
  await button(page, "Turn the board").click();
  await page.reload();
  await expect(nearest).toContainText("North");
  await openGame(page, { levels: [0, 0] });
  await expect(nearest).toContainText("South");
});

test("a damaged game is named in My games, and can be deleted @server", async ({ page }) => {
  await openGame(page, { levels: [0, 0] });
  await page.route("**/api/games", async (route) => {
    const { games } = await (await route.fetch()).json();
    const damaged = games.map(({ id }: { id: string }) => ({ id, updated: "2026-03-01T12:00:00Z" }));
    await route.fulfill({ json: { games: [], damaged, more: false } });
  });
  await page.goto("/games");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText(
    /Damaged game.*1 Mar 2026.*left out of the export/,
  );
  await expectAccessible(page);
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText(/Damaged game.*1 Mar 2026/);
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("link", { name: "New game" })).toBeVisible();
});

test("a long game is answered a move at a time, and its list stays whole @server", async ({ page }) => {
  // Chromium may not keep a body that the page has read bit by bit.
  let answer: unknown;
  await page.route("**/actions", async (route) => {
    const response = await route.fetch();
    answer = await response.json();
    await route.fulfill({ response });
  });
  await openGame(page, { levels: [0, 0], position: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N" });
  const played: string[] = [];
  while (played.length < 21) {
    const letter = (await playablePits(page).first().getAttribute("data-pit")) ?? "";
    await sow(page, letter);
    await expect.poll(() => answer).toMatchObject({ kept: played.length, moves: [{ letter }] });
    await expect(moveList(page)).toHaveCount(played.push(letter));
  }
  await moveList(page).nth(19).click();
  await page.keyboard.press("ArrowLeft");
  await expect(moveList(page).nth(18)).toBeFocused();
  await expect(moveList(page).and(page.locator("[aria-current]"))).toHaveCount(1);
  for (const left of [20, 19, 18]) {
    await button(page, "Undo").click();
    await expect(moveList(page)).toHaveText(played.slice(0, left).map((letter) => new RegExp(`^${letter}`)));
  }
});

test("the computer's offer to stop comes with the score", async ({ page }) => {
  await openGame(page, { levels: [0, 1], rules: "traditional", position: "0-0-0-0-0-1-0-0-0-0-0-1-22-24-S" });
  for (const letter of "FABCDE") await sow(page, letter);
  await expect(page.getByRole("status")).toContainText("offers to stop, with 23 for you and 25 for itself");
  await button(page, "Agree to stop").click();
  await expect(page.locator(".result dd")).toHaveText(["23", "25"]);
});

test("a hint gives its reason, and then its pit, on a board that can be kept level @server", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const hint = { pit: 2, reason: "Look for a harvest.", text: "Hint: try pit C." };
  await page.route("**/hint", (route) => route.fulfill({ json: hint }));
  await openGame(page, { levels: [0, 0] });
  await expect(page.locator(".board-direction")).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText(hint.reason);
  await expect(page.locator('.board-stroke, .board-ring[data-kind="marked"]')).toHaveCount(0);
  await button(page, "Which pit?").click();
  await expect(page.getByRole("status")).toContainText(hint.text);
  await expect(page.locator(".board-stroke")).toBeVisible();
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Keep the board level" }).click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".board-slab")).toHaveAttribute("data-upright", "false");
  await expectFits(page);
});
