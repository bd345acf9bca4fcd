import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, expectFits, sow, test } from "./fixtures";
import { stored } from "./stored";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const kept = async (page: Page, key: string) =>
  JSON.parse(await page.evaluate((key) => localStorage.getItem(key) ?? "{}", key));

/** Only once, so that a reload finds what has changed since. */
const beginWith = (page: Page, key: keyof typeof stored) =>
  page.addInitScript((items) => void Object.assign(localStorage, { ...items, ...localStorage }), {
    [key]: stored[key],
  });

test("reviewed games add up to what to work on, each counted once @server", async ({ page }) => {
  await beginWith(page, "oware.reviewed.v1");
  await page.goto("/");
  await link(page, /What to work on From 2 reviewed games/).click();
  await expect(page.getByRole("heading", { name: "Accuracy" })).toContainText("71%");
  const costliest = page.locator(".training-costs li").first();
  await expect(costliest).toContainText(/Look at the reply 74%.*3 faults in 2 games/);
  await expect(costliest.getByRole("link", { name: "Lesson" })).toHaveAttribute("href", "/learn/threats");
  await expect(costliest.getByRole("link", { name: "Puzzles" })).toHaveAttribute("href", "/puzzles?theme=defence");
  await expectAccessible(page);

  for (const name of ["Ama", "Kofi"]) {
    await page.goto("/review?moves=Aa&south=Ama&north=Kofi");
    await button(page, "What to work on").click();
    await page.getByRole("dialog").getByRole("button", { name }).click();
    await expect(page.getByText("From 3 reviewed games.")).toBeVisible();
  }
  await page.getByText("The games that count").click();
  await button(page, "Leave out").first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Leave out" }).click();
  await page.goto("/games");
  await link(page, "What to work on").click();
  await expect(page.getByText("From 2 reviewed games.")).toBeVisible();
});

test("a line is explored, marked, lengthened and pruned", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const move = (letter: string) => page.locator('.explorer[aria-busy="false"]').getByTitle(new RegExp(`^${letter} ·`));
  async function mark(): Promise<void> {
    await button(page, "Repertoire").click();
    await button(page, "As South").click();
  }
  await page.goto("/repertoire");
  await link(page, "Opening explorer").click();
  await expect(move("F")).toHaveAccessibleName(/^F · book \d+%/);
  await expectFits(page);
  await expectAccessible(page);
  await move("F").click();
  await move("f").click();
  await expect(move("C")).toBeVisible();
  await mark();
  for (const letter of ["C", "B"]) {
    await move(letter).click();
    await expect(move("a")).toBeVisible();
    await mark();
    await button(page, "Previous move").click();
    await expect(move(letter)).toHaveAccessibleName(/In your repertoire/);
  }

  await page.goto("/repertoire");
  const lines = page.locator(".repertoire-side .study-moves");
  await expect(lines).toHaveText(["1. F f 2. B", "1. F f 2. C"]);
  await lines.first().click();
  await button(page, "f").click();
  await expectAccessible(page);
  await button(page, "Remove from 1... f").click();
  await expect(lines).toHaveText(["1. F"]);
  await button(page, "Undo").click();
  await expect(lines).toHaveCount(2);
});

test("a backup adds its lines, and the later of two changes to a line holds @server", async ({ page }) => {
  await beginWith(page, "oware.repertoire.v1");
  const south = { rules: "traditional", side: "south" };
  const lines = [
    { ...south, moves: "A", at: 1 },
    { ...south, moves: "FfC", at: 1798171269999, gone: true },
    { ...south, moves: "Ee", at: 2 },
    { ...south, moves: "EeB", at: 1 },
  ];
  const remembered = { "oware.repertoire.v1": { lines } };
  const backup = { format: "oware-backup", version: 1, made: "2027-03-01T00:00:00Z", games: [], remembered };
  await page.goto("/games");
  await page
    .locator('.backup input[type="file"]')
    .setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(backup)) });
  await expect(page.getByText("Restored from")).toContainText("repertoire");
  await page.goto("/repertoire");
  await expect(page.locator(".repertoire-side .study-moves")).toHaveText(["1. E e 2. B", "1. F e 2. B a"]);
});

test("a drilled line waits longer when it is right, and comes back at once when it is wrong", async ({ page }) => {
  await beginWith(page, "oware.repertoire.v1");
  const waitOf = async (moves: string) =>
    (await kept(page, "oware.repertoire.v1")).lines.find((line: { moves: string }) => line.moves === moves).wait;
  await page.goto("/");
  await link(page, /Repertoire 1 line to go over/).click();
  for (const letter of "FC") await sow(page, letter);
  await button(page, "Finish").click();
  expect(await waitOf("FfC")).toBe(7);

  await link(page, "Drill all").last().click();
  await sow(page, "d");
  await expect(page.getByText("Not d: your line goes on with e.")).toBeVisible();
  await expectFits(page);
  for (const end of ["Next line", "Finish"]) {
    for (const letter of "ea") await sow(page, letter);
    await button(page, end).click();
  }
  await expect(page.getByText("Nothing is due")).toBeVisible();
  expect(await waitOf("FeBa")).toBe(1);
});
