import type { Page } from "@playwright/test";
import type { Puzzle, PuzzleStep as Step } from "../src/api/generated";
import { button, expect, expectAccessible, expectFits, pit, playablePits, sow, test } from "./fixtures";

const letter = (pit: number) => "ABCDEF".charAt(pit);
const rating = (page: Page) => page.locator(".puzzle-rating strong");

test.beforeEach(async ({ page }) => {
  await page.addInitScript(`const parse = JSON.parse;
    JSON.parse = (text) => { const value = parse(text); if (value?.themes) globalThis.puzzle = value; return value };`);
});

/** Does something that loads a puzzle, and returns the puzzle as the page read it from either core. */
async function loaded(page: Page, act: () => Promise<unknown>): Promise<Puzzle> {
  await page.evaluate("globalThis.puzzle = undefined");
  await act();
  await expect.poll(() => page.evaluate("globalThis.puzzle")).toBeTruthy();
  return (await page.evaluate("globalThis.puzzle")) as Puzzle;
}

test("a puzzle solved by keyboard raises the rating, once, and a harder one follows", async ({ page }) => {
  const first = await loaded(page, () => page.goto("/puzzles"));
  for (const step of first.steps) await pit(page, letter(step.answer)).and(playablePits(page)).press("Enter");
  await expect(page.getByRole("status")).toContainText("Solved!");
  await expect(page.locator(".puzzle-card").getByText(`Difficulty ${first.rating}`)).toBeVisible();
  await expect(page.getByRole("link", { name: "Analyse", exact: true })).toHaveAttribute("href", /position=.*moves=/);
  await expect(button(page, "Next puzzle")).toBeFocused();
  await expectAccessible(page);
  const earned = await rating(page).innerText();
  expect(Number(earned)).toBeGreaterThan(600);

  const second = await loaded(page, () => page.keyboard.press("Enter"));
  expect(second.rating).toBeGreaterThan(first.rating);
  await expect(page.locator("[data-pit]:focus")).toBeVisible();
  await page.goBack();
  await page.reload();
  await button(page, "Solution").click();
  await expect(button(page, "Next puzzle")).toBeVisible();
  await expect(rating(page)).toHaveText(earned);
});

test("on a phone, today's puzzle refutes a wrong move and gives two hints", async ({ page }) => {
  const status = page.getByRole("status");
  await page.clock.setFixedTime("2027-03-01T12:00:00");
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/puzzles");
  await expect(rating(page)).toHaveText("600");
  const step = (await loaded(page, () => button(page, "Today’s").click())).steps[0] as Step;
  await expect(page.getByRole("heading", { name: "Puzzle of the day" })).toBeVisible();
  const wrong = step.verdicts.findIndex((verdict, pit) => verdict && pit !== step.answer);
  await sow(page, letter(wrong));
  await expect(status).toContainText(step.verdicts[wrong]?.text ?? "?", { timeout: 15_000 });
  expect(Number(await rating(page).innerText())).toBeLessThan(600);
  await expectFits(page);
  await expectAccessible(page);
  await button(page, "Try again").click();
  for (const hint of step.hints) {
    await page.getByRole("button", { name: /^(Hint|Which pit\?)$/ }).click();
    await expect(status).toContainText(hint);
  }
  await sow(page, letter(step.answer));
  await expect(status).toContainText("Right! North answers");
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(() => expectFits(page)).toPass();
});

test("a bad link and a spoilt record still lead to a puzzle", async ({ page, side, consoleErrors }) => {
  await page.addInitScript(() => localStorage.setItem("oware.puzzles.v1", '{"rating":"high","seen":7}'));
  await page.goto("/puzzles?id=none");
  await expect(page.getByText("There is no such puzzle.")).toBeVisible();
  await button(page, "Next puzzle").click();
  await expect(rating(page)).toHaveText("600");
  expect(consoleErrors.splice(0)).toEqual(side === "server" ? [expect.stringContaining("404")] : []);
});

test("a reload keeps a hint and its cost, and that today's puzzle is solved", async ({ page }) => {
  const status = page.getByRole("status");
  await page.clock.setFixedTime("2027-03-01T12:00:00");
  const { steps } = await loaded(page, () => page.goto("/puzzles?daily"));
  await button(page, "Hint").click();
  await page.reload();
  await expect(status).toContainText(steps[0]?.hints[0] ?? "?");
  for (const step of steps) await sow(page, letter(step.answer));
  await expect(status).toContainText("Solved!");
  expect(await page.evaluate(() => JSON.parse(localStorage["oware.puzzles.v1"]).solved)).toBe(0);
  await page.reload();
  await expect(status).toContainText("Solved!");
  await button(page, "Try again").click();
  await expect(status).toContainText("Your move");
});

test("a theme's missed puzzle costs little, and comes back at growing intervals", async ({ page }) => {
  const history = page.getByRole("listitem").getByRole("link", { name: /Difficulty/ });
  await page.clock.setFixedTime("2027-03-01T12:00:00");
  await page.goto("/puzzles");
  await expect(page.getByText("With a hint, it counts half.")).toBeVisible();
  const missed = await loaded(page, () => page.getByRole("link", { name: /^Kroo/ }).click());
  expect(missed.themes).toContain("kroo");
  await button(page, "Solution").click();
  await expect(history).toHaveText(/Missed.*Back on 2 Mar/);
  expect(Number(await rating(page).innerText())).toBeGreaterThan(570);
  expect((await loaded(page, () => button(page, "Next puzzle").click())).themes).toContain("kroo");

  await page.clock.setFixedTime("2027-03-02T12:00:00");
  await loaded(page, () => page.reload());
  expect((await loaded(page, () => page.getByRole("link", { name: "Due again 1" }).click())).id).toBe(missed.id);
  for (const step of missed.steps) await sow(page, letter(step.answer));
  await expect(history).toHaveText(/Solved.*Back on 5 Mar/);
});

test("a reviewed game's fault becomes a puzzle @server", async ({ page }) => {
  const position = "0-0-0-0-0-14-0-0-1-0-0-3-12-18-N";
  const { id } = await (await page.request.post("/api/games", { data: { levels: [1, 0], position } })).json();
  await page.goto(`/game/${id}`);
  await sow(page, "f");
  await expect(pit(page, "f")).toHaveAccessibleName(/empty|0 seeds|1 seed/);
  await page.goto(`/review?game=${id}`);
  await expect(page.locator(".coach")).toBeVisible({ timeout: 60_000 });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/puzzles");
  await button(page, "Themes and history").click();
  await page.getByRole("link", { name: "From your games 1" }).click();
  await expect(page.getByRole("status")).toContainText("You played f here");
  await sow(page, "c");
  await expect(page.getByRole("status")).toContainText("Solved!");
  await expect(rating(page)).toHaveText("600");
  await expectFits(page);
});
