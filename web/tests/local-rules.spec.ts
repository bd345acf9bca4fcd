import type { Page } from "@playwright/test";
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

/** F takes all of North's seeds, and then only C feeds. A is a single seed. */
const southSlams = "1-0-4-0-0-2-1-2-0-0-0-0-18-20-S";
/** After South's only move, North's only move is a slam, and then only f feeds. */
const northSlams = "1-1-0-0-0-2-0-0-0-0-3-0-22-19-S";

const status = (page: Page) => page.locator(".stage-status");
const radio = (page: Page, name: RegExp) => page.getByRole("radio", { name });

async function expectOneBelowAnother(page: Page, first: number): Promise<void> {
  const [upper, lower] = await Promise.all([first, first + 1].map((n) => moveList(page).nth(n).boundingBox()));
  expect([lower?.x, lower?.y]).toEqual([upper?.x, (upper?.y ?? 0) + (upper?.height ?? 0)]);
}

for (const [opponent, levels] of Object.entries({ "the computer": [0, 1], "a person": [0, 0] })) {
  test(`a slam against ${opponent} moves again`, async ({ page }) => {
    await openGame(page, { rules: "ouri", levels, position: southSlams });
    await playablePits(page).first().waitFor();
    await pit(page, "A").click({ force: true });
    await expect(status(page)).toContainText("single seed");
    await sow(page, "F");
    await expect(status(page)).toContainText("again");
    await expect(playablePits(page)).toHaveCount(1);
    await page.keyboard.press("c");
    if (levels[1] === 0) await sow(page, "a");
    await expect(moveList(page)).toHaveText([/^F \+5/, "C", "a"]);
    await expectOneBelowAnother(page, 0);
  });
}

test("both moves of the computer's slam are shown", async ({ page }) => {
  await openGame(page, { rules: "ouri", levels: [0, 1], position: northSlams });
  await page.evaluate(`window.told = new Set();
    new MutationObserver(() => told.add(document.querySelector(".game-told").textContent))
      .observe(document.querySelector(".stage-status"), { subtree: true, childList: true })`);
  await sow(page, "F");
  await expect(moveList(page)).toHaveText(["F", /^e \+4/, "f"]);
  await playablePits(page).first().waitFor();
  expect(await page.evaluate("[...told].join()")).toMatch(/from pit F.*from pit e.*again.*from pit f/);
  await expectOneBelowAnother(page, 1);
  await button(page, "Undo").click();
  await expect(moveList(page)).toHaveCount(0);
});

test("a slam in a room moves again @server", async ({ page, browser }) => {
  const data = { side: "south", rules: "ouri", name: "", clock: { initial: 900, increment: 5 } };
  const path = `/room/${(await (await page.request.post("/api/rooms", { data })).json()).id}`;
  const guest = await browser.newPage();
  await page.goto(path);
  await guest.goto(path);
  await button(guest, "Accept").click();
  const play = (letter: string) => sow(letter < "a" ? page : guest, letter);
  for (const letter of "BaAbCfEaAbBeEcCdBeAaEfC") await play(letter);
  for (const player of [page, guest]) await expect(status(player)).toContainText("again");
  await expect(playablePits(guest)).toHaveCount(0);
  await play("F");
  await playablePits(guest).first().waitFor();
  await expectOneBelowAnother(guest, 22);
  await guest.close();
});

test("a slam can be analysed and reviewed", async ({ page }) => {
  await page.goto(`/analysis?rules=ouri&position=${northSlams}&moves=F`);
  await sow(page, "e");
  await expect(status(page)).toContainText("again");
  await sow(page, "f");
  await expect(page.locator(".tree-number")).toHaveText(["1.", /^\d\.\.\./]);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(moveList(page)).toHaveText(["F", /^e \+4/, "f"], { timeout: 60_000 });
  await expectOneBelowAnother(page, 1);
  await moveList(page).nth(1).click();
  await expect(page.getByRole("status")).toContainText("again");
});

test("a form offers the games that people know, and says when a clock changes the rules", async ({ page }) => {
  await page.goto("/");
  await openOptions(page);
  const offered = page.getByRole("group", { name: "Rule set" }).getByRole("radio");
  await expect(offered).toHaveCount(4);
  await radio(page, /^3\+2/).check();
  await expect(page.getByText("A clock changes the rules to Abapa")).toBeInViewport();
  await page.getByText("More rule sets").click();
  await radio(page, /^Awari/).check();
  await expect(page.getByText("A clock changes the rules")).toHaveCount(0);
  await page.reload();
  await openOptions(page);
  await expect(offered).toHaveCount(6);
  await expectAccessible(page);
});

test("the rules page leads to a local game's sources and its lesson", async ({ page }) => {
  await page.goto("/rules");
  await expect(page.locator(".book-places")).toContainText(/Cape Verde\s*ouril/);
  await button(page, "Ouri").click();
  await expect(page.getByRole("heading", { name: /^Ouri/ })).toBeInViewport();
  await expect(page.locator("section", { hasText: "Miceu Tavares" }).getByRole("figure")).toHaveCount(5);
  await page.getByRole("link", { name: "Try it: Ouri" }).click();
  for (const letter of "CF") {
    await sow(page, letter);
    await button(page, "Continue").click();
  }
  for (const letter of "FC") await sow(page, letter);
  await expect(page.getByText("Lesson complete!")).toBeVisible();
});

test.describe("in Portuguese", () => {
  test.use({ locale: "pt-PT" });

  test("a newcomer is offered Ouri, and is told which rules a lesson teaches", async ({ page }) => {
    await page.goto("/");
    await page.waitForFunction(() => localStorage.getItem("oware.habit.v1"));
    await openOptions(page);
    await expect(page.locator(".rules-choice label").first()).toHaveText(/^Ouri/);
    await expect(radio(page, /^Ouri/)).toBeChecked();
    await openGame(page, { rules: "abapa", levels: [0, 0] });
    await page.goto("/friends");
    await expect(radio(page, /^Ouri/)).toBeChecked();
    await page.goto("/learn/grand-slam");
    await expect(page.getByRole("status")).toContainText("Regras Abapa");
  });

  test("somebody who has played before keeps their rules", async ({ page }) => {
    await openGame(page, { rules: "traditional", levels: [0, 0] });
    await page.goto("/");
    await openOptions(page);
    await expect(radio(page, /Tradicional/)).toBeChecked();
  });
});
