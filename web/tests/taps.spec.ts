import type { Locator, Page } from "@playwright/test";
import {
  button,
  expect,
  expectAccessible,
  moveList,
  openGame,
  openOptions,
  pit,
  playablePits,
  sow,
  test,
} from "./fixtures";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

/**
 * Taps a control, and the same spot again whenever the returned function is called. Each tap is stamped
 * 150 ms after the last, however long a busy machine takes in between.
 */
async function tap(control: Locator): Promise<() => Promise<void>> {
  await control.click({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  const browser = await control.page().context().newCDPSession(control.page());
  let timestamp = Date.now() / 1000 - 0.15;
  const again = async () => {
    timestamp += 0.15;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
  };
  await again();
  return again;
}

/** Taps twice, the second time once something has appeared, and checks that the page gets only the first click. */
async function doubleTap(control: Locator, appears: Locator): Promise<void> {
  const page = control.page();
  await control.click({ trial: true });
  const clicks = await page.evaluateHandle(() => {
    const clicks = { count: 0 };
    document.addEventListener("click", () => clicks.count++, true);
    return clicks;
  });
  const again = await tap(control);
  await appears.waitFor();
  await again();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await clicks.jsonValue()).toEqual({ count: 1 });
  await expect(appears).toBeVisible();
}

const result = (page: Page) => page.getByRole("region", { name: "Result" });
const answer = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name, exact: true });
const settled = { levels: [0, 0], position: "1-1-1-1-1-1-1-1-1-1-1-1-25-11-S" };

async function more(page: Page, name: string): Promise<void> {
  await button(page, "More").click();
  await answer(page, name).click();
}

async function openRoom(page: Page, room: object): Promise<void> {
  const response = await page.request.post("/api/rooms", { data: { side: "south", name: "", ...room } });
  await page.goto(`/room/${(await response.json()).id}`);
}

test("a second tap sows no pit, opens no review and spends no hint", async ({ page }) => {
  await page.goto("/");
  await doubleTap(button(page, "Play now"), playablePits(page).first());
  await sow(page, "A");
  await more(page, "Resign");
  await doubleTap(answer(page, "Resign"), result(page));

  await openGame(page, settled);
  await sow(page, "A");
  await doubleTap(button(page, "Finish now"), result(page));

  await openGame(page, { levels: [0, 0] });
  await sow(page, "D");
  await more(page, "Offer to stop");
  await expect(page.getByRole("dialog")).toContainText("The score would be South 22, North 26.");
  await doubleTap(answer(page, "We both agree"), result(page));

  await page.goto("/puzzles");
  await button(page, "Solution").click();
  await doubleTap(button(page, "Next puzzle"), button(page, "Hint"));
});

test("in a room, a second tap neither asks, withdraws nor resigns", async ({ page, browser }) => {
  const guest = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await openRoom(page, {});
  await guest.goto(page.url());
  await button(guest, "Accept").click();
  await sow(page, "D");
  await button(page, "More").click();
  await answer(page, "Offer to stop").click();
  await expect(guest.locator(".stage-status")).toContainText("South 22, North 26");
  await sow(guest, "a");
  await sow(page, "A");
  await sow(guest, "b");
  await doubleTap(button(page, "Take back"), button(page, "Withdraw"));
  await doubleTap(button(guest, "Decline"), button(guest, "Take back"));
  await button(page, "Take back").click();
  await doubleTap(button(guest, "Accept"), button(guest, "Resign"));
  await guest.close();
});

test("steps and undos all count, and a step too many presses nothing", async ({ page }) => {
  await openGame(page, settled);
  for (const letter of "AaC") await sow(page, letter);
  for (const covered of ["Finish now", "Rematch"]) {
    await button(page, "Moves").click();
    await expect(moveList(page)).toHaveCount(3);
    await page.keyboard.press("Home");
    await page.keyboard.press("Escape");
    const again = await tap(button(page, "Next move"));
    for (let taps = 0; taps < 4; taps++) await again();
    const control = page.locator(".stage-actions").getByRole("button", { name: covered });
    await expect(control).toBeVisible();
    if (covered === "Finish now") await control.click();
    await expect(result(page)).toBeVisible();
  }

  await openGame(page, { levels: [0, 0] });
  for (const letter of "AaB") await sow(page, letter);
  await playablePits(page).first().waitFor();
  await (await tap(button(page, "Undo")))();
  await button(page, "Moves").click();
  await expect(moveList(page)).toHaveCount(1);
});

test("a stop against the computer, and an undo of its result, are asked about", async ({ page }) => {
  await openGame(page, { levels: [0, 1], position: "0-0-0-0-0-1-0-0-0-0-0-1-22-24-S" });
  await more(page, "Offer to stop");
  await expect(page.getByRole("dialog")).toContainText("23 for you and 25 for the computer");
  await answer(page, "Offer to stop").click();
  await result(page).waitFor();
  await doubleTap(button(page, "Undo"), page.getByRole("dialog"));
  await answer(page, "Keep the result").click();

  await page.goto("/games");
  await expect(page.locator(".game-card-title strong")).toHaveText("23–25");
  await expect(page.locator(".board-store")).toHaveText(["23", "25"]);
  await page.goBack();
  await button(page, "Undo").click();
  await answer(page, "Reopen").click();
  await expect(pit(page, "F")).toHaveAttribute("aria-disabled", "false");

  await openRoom(page, { level: 1, clock: { initial: 900, increment: 5 } });
  await more(page, "Offer to stop");
  await expect(page.getByRole("dialog")).toContainText("24 for you and 24 for the computer");
  await answer(page, "Offer to stop").click();
  await expect(result(page).or(page.getByText(/rather play on|declined/))).toBeVisible();
});

test("My games keeps its place, and Back closes a dialog", async ({ page }) => {
  for (let games = 0; games < 8; games++) await page.request.post("/api/games", { data: { levels: [0, 0] } });
  await page.goto("/games");
  const cards = page.locator(".game-card");
  const scrolled = () => page.evaluate(() => scrollY);
  await cards.nth(4).evaluate((card) => card.scrollIntoView());
  const place = await scrolled();
  expect(place).toBeGreaterThan(640);
  await cards.nth(4).getByRole("link", { name: "Resume" }).click();
  await button(page, "Settings").click();
  await page.goBack();
  await expect(cards).toHaveCount(8);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect.poll(scrolled).toBe(place);
  await cards.nth(5).getByRole("button", { name: "Delete" }).click();
  await answer(page, "Delete").click();
  await expect(cards).toHaveCount(7);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  expect(await scrolled()).toBe(place);
});

test("damage is explained, and leads to My games @server", async ({ page, consoleErrors }) => {
  const refusal = (code: string) => ({ status: 500, json: { code, message: "It is damaged." } });
  await page.route("**/api/games/abcdefghij", (route) => route.fulfill(refusal("damaged")));
  await page.route("**/api/games", (route) => route.fulfill(refusal("store-damaged")));
  await page.goto("/game/abcdefghij");
  await page.locator("main .primary").click();
  await expect(page.locator(".notice")).toContainText("Your games cannot be shown");
  await expectAccessible(page);
  const damaged = [{ id: "abcdefghij", updated: "2026-03-01T12:00:00Z" }];
  await page.route("**/api/games", (route) => route.fulfill({ json: { games: [], damaged, more: false } }));
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Damaged game abcdef");
  expect(consoleErrors.splice(0).filter((error) => !error.includes("500"))).toEqual([]);
});

test("a page that is busy at the first press drops the second tap too", async ({ page }) => {
  await openGame(page, { levels: [0, 0] });
  const more = button(page, "More");
  await more.click({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await more.boundingBox()) ?? {};
  // Both presses come before either click, as a browser delivers them to a page that has been busy.
  await page.evaluate(`(async () => {
    const at = { clientX: ${x + width / 2}, clientY: ${y + height / 2}, bubbles: true, cancelable: true, detail: 1 };
    const send = (type) => document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(new PointerEvent(type, at));
    for (const type of ["pointerdown", "pointerdown", "click"]) send(type);
    await new Promise((drawn) => setTimeout(drawn, 300));
    send("click");
  })()`);
  await expect(answer(page, "Resign")).toBeVisible();
  await expect(page).toHaveURL(/game/);
});

test("a control that the browser has just scrolled into view within a sheet takes its tap", async ({ page }) => {
  await page.goto("/");
  await openOptions(page);
  await page.getByRole("radio", { name: /^3\+2/ }).check();
  // Time stands still, so no frame comes between the scroll and the tap.
  await page.evaluate(`requestAnimationFrame = () => 0;
    Object.defineProperty(Event.prototype, "timeStamp", { value: performance.now() })`);
  const [more, awari] = [page.getByText("More rule sets"), page.getByRole("radio", { name: /^Awari/ })];
  await more.click();
  await awari.click();
  await expect(awari).toBeChecked();
});

test("a double tap spends one hint", async ({ page }) => {
  await page.goto("/puzzles");
  await doubleTap(button(page, "Hint"), button(page, "Which pit?"));
});
