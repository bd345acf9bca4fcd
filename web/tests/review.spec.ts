import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectFits,
  moveList,
  openGame,
  pit,
  sow,
  test,
} from "./fixtures";

// F harvests a and b, which gives South 25 seeds. C lets North harvest first.
const position = "2-2-1-0-0-2-2-2-0-0-0-2-19-16-S";
const blundered = `/review?rules=abapa&position=${position}&moves=Cf`;

test("a fault is explained, and its lines and the graph can be followed", async ({ page }) => {
  await page.goto(`${blundered}&south=Ama`);
  const graph = page.getByRole("slider");
  await graph.press("ArrowDown");
  await expect(graph).toHaveAttribute("aria-valuetext", /^1\. C (Blunder|Mistake|Inaccuracy)/);
  await expect(page.getByRole("status")).toContainText(/\bF\b/);
  await expect(page.getByRole("status")).toContainText(/Ama.’s chances: 100% → \d+%/);
  await expect(page.getByRole("list", { name: "Moves" })).toContainText("C?");
  await expectAccessible(page);
  expect(await downloaded(button(page, "Download OGN"))).toMatch(
    /\[South "Ama"\].*1\. C\?.*Pit F was better.*\(1\. F/s,
  );

  const analysis = page.getByRole("link", { name: "Analyse", exact: true });
  await button(page, "Better line").click();
  await expect(analysis).toHaveAttribute("href", /moves=F$/);
  await button(page, "Back to the game").click();
  await button(page, "What it allows").click();
  await expect(analysis).toHaveAttribute("href", /moves=C[a-f]/);
  await graph.press("End");
  await expect(graph).toHaveAttribute("aria-valuenow", "2");
  await graph.click({ position: { x: 3, y: 20 } });
  await expect(graph).toHaveAttribute("aria-valuenow", "0");
});

test("a better line goes to the analysis board as a variation of the whole game", async ({ page }) => {
  const analyseBetterLine = async () => {
    await page.getByRole("slider").press("ArrowDown");
    await button(page, "Better line").click();
    await expect(button(page, "Play the line")).toBeVisible();
    await page.getByRole("link", { name: "Analyse", exact: true }).click();
    await expect(page.getByRole("group", { name: "Variation" }).locator("[aria-current]")).toContainText("1. F");
  };
  const tree = page.getByRole("region", { name: "Moves" });
  await page.goto(blundered);
  await expect(page.getByRole("link", { name: "Analysis", exact: true })).toHaveAttribute("aria-current", "page");
  await analyseBetterLine();
  await expect(tree.getByRole("button")).toHaveText([/C/, /F/, /f/]);

  await button(page, "Delete from here").click();
  await page.getByLabel("Comment").fill("Mine.");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("slider")).toBeVisible();
  expect(await downloaded(button(page, "Download OGN"))).toMatch(/Mine\..*Pit F was better/s);
  await analyseBetterLine();
  await expect(tree).toContainText("Mine.");
});

test("a review opens with its moments, draws them, and hands its verdicts to the analysis board", async ({ page }) => {
  await page.goto(blundered);
  const moment = page.locator(".moment").filter({ hasText: "1. C" });
  await expect(moment.getByRole("link").first()).toHaveAttribute("href", /\/learn\/\w|\/puzzles\?theme=\w/);
  await expectAccessible(page);
  await moment.getByRole("button").click();
  await expect(page.locator(".board-stroke")).toBeVisible();
  await button(page, "Next move").click();
  await page.getByRole("link", { name: "Analyse", exact: true }).click();
  await expect(page.getByRole("region", { name: "Moves" })).toContainText("1. C?");
  await expect(page.getByRole("status")).toContainText(/(Blunder|Mistake)\..*\bF\b/);
  await button(page, "Previous move").click();
  await expect(page.getByRole("region", { name: "Best lines" })).toContainText("F+6");
  await button(page, "More").click();
  await button(page, "Threats and kroos").click();
  await expect(page.getByRole("status")).toContainText(/Threats: F\s\+6.*Moves in hand/);
  await expect(page.locator('.board-tag[data-kind="threat"]')).toHaveText("+6");
});

test("a moment survives a reload, and Back or a button returns to the others", async ({ page }) => {
  await page.goto(blundered);
  const [moment, graph] = [page.locator(".moment > button").first(), page.getByRole("slider")];
  await moment.click();
  await page.goBack();
  await moment.click();
  await expect.poll(() => page.evaluate("history.state.review?.ply")).toBe(1);
  await page.reload();
  await expect(graph).toHaveAttribute("aria-valuenow", "1");
  await button(page, "Start of the review").click();
  await expect(moment).toBeVisible();
});

test("against the computer, the slips on show are the player's @server", async ({ page }) => {
  await openGame(page, { rules: "abapa", levels: [0, 0] });
  for (const blunder of "AaB") await sow(page, blunder);
  await expect(moveList(page)).toHaveCount(3);
  // No level can be relied on to play these, so South becomes the computer afterwards.
  const id = new URL(page.url()).pathname.replace("/game/", "");
  const stored = await (await page.request.get(`/api/games/${id}`)).json();
  await page.route(`**/api/games/${id}`, (route) => route.fulfill({ json: { ...stored, levels: [1, 0] } }));
  await page.goto(`/review?game=${id}`);
  await button(page, "First slip").click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /^1\.\.\. a Blunder/);
  await expect(button(page, "Next slip")).toBeDisabled();
  expect(await downloaded(button(page, "Download OGN"))).toMatch(/\[Date "\d.*1\. A\?\?/s);
});

test("a review shows its place in the queue, and nothing runs until the server says so @server", async ({ page }) => {
  // A mocked route cannot answer bit by bit.
  await page.addInitScript(`
    const real = fetch;
    const parts = new ReadableStream({ start: (stream) => (globalThis.send = (part) => stream.enqueue(part + "\\n")) });
    fetch = async (url, init) =>
      String(url).endsWith("/api/review") ? new Response(parts.pipeThrough(new TextEncoderStream())) : real(url, init);`);
  const send = (part: object) => page.evaluate(`send('${JSON.stringify(part)}')`);
  const [main, bar] = [page.getByRole("main"), page.getByRole("progressbar")];
  await page.goto(blundered);
  await expect(main).toContainText("One moment");
  await expect(bar).toHaveCount(0);
  await send({ done: 0, place: 3 });
  await expect(main).toContainText("number 3 in the queue");
  await send({ done: 0, place: 1 });
  await expect(main).toContainText("Your game is next.");
  await expectAccessible(page);
  await send({ done: 0.25 });
  await expect(bar).toHaveAttribute("value", "0.25");
  await expectAccessible(page);
});

test("going back to a finished review finds the same move, and does not show it running", async ({ page }) => {
  await page.goto(`${blundered}&south=Ama`);
  await page.getByRole("slider").press("End");
  await page.getByRole("link", { name: "Analyse", exact: true }).click();
  await expect(page.getByRole("region", { name: "Moves" })).toBeVisible();
  await expect(page.locator(".tree-title strong")).toHaveText("Ama");
  await page.evaluate(`new MutationObserver(() => (globalThis.ran ||= !!document.querySelector("progress")))
    .observe(document.body, { childList: true, subtree: true })`);
  await page.goBack();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", "2");
  expect(await page.evaluate("ran")).toBe(false);
});

test("a live room is not reviewed", async ({ page, side, consoleErrors }) => {
  const { id } = await (await page.request.post("/api/rooms", { data: { side: "south", name: "", level: 1 } })).json();
  await page.goto(`/review?game=${id}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This game is still being played");
  await expect(page.getByText("You can review it once it has ended.", { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(page).toHaveURL(`/room/${id}`);
  expect(consoleErrors.splice(0)).toEqual(side === "server" ? [expect.stringContaining("409")] : []);
});

test("somebody who does not play in a room is led to it", async ({ page, request, consoleErrors }) => {
  const { id } = await (await request.post("/api/rooms", { data: { side: "south", name: "", level: 1 } })).json();
  await page.goto(`/review?game=${id}`);
  await expect(page.getByRole("link", { name: "Go to the game" })).toHaveAttribute("href", `/room/${id}`);
  await page.goto("/review?game=none");
  await expect(page.getByText("It may have been deleted")).toBeVisible();
  await expect(button(page, "Start again")).toHaveCount(0);
  for (const error of consoleErrors.splice(0)) expect(error).toContain("404");
});

test("a review can be cancelled and started again", async ({ page }) => {
  await page.route("**/api/review", () => {}, { times: 1 });
  const asked = page.waitForRequest("**/api/review");
  await page.goto(blundered);
  await asked;
  await button(page, "Cancel").click();
  await button(page, "Start again").click();
  await expect(page.getByRole("slider")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a finished game leads to its review, where a fault is tried again", async ({ page }) => {
    await openGame(page, { rules: "abapa", levels: [0, 0], position });
    await sow(page, "C");
    await button(page, "More").click();
    await button(page, "Resign").click();
    await button(page, "South resigns").click();
    await page.getByRole("link", { name: "Review the game" }).click();
    await button(page, "Practise").click();
    await expect(pit(page, "F")).toBeEnabled();
    await expect(page.getByText("Better", { exact: true })).toHaveCount(0);
    await expectFits(page);
    await sow(page, "C");
    await expect(page.getByRole("status")).toContainText("No, not C");
    await button(page, "Show the answer").click();
    await expect(page.getByText("Better", { exact: true })).toBeVisible();
    await button(page, "Try again").click();
    await sow(page, "F");
    await expect(page.getByRole("status")).toContainText("Yes, F is right");
    await expectAccessible(page);
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(() => expectFits(page)).toPass();
  });
});
