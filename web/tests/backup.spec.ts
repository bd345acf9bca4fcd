import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { readBackup } from "../src/backup/file";
import { button, downloaded, expect, expectAccessible, pit, test } from "./fixtures";

/** Later versions must still read it, so never change it. */
const sampleText = readFileSync(new URL("backup-v1.json", import.meta.url), "utf8");
const sample = JSON.parse(sampleText);

const said = (page: Page) => page.locator(".backup-said");
const kept = (page: Page, key: string) => page.evaluate((key) => JSON.parse(localStorage[key] ?? "{}"), key);

async function restore(page: Page, content: string | object, name = "mine.json"): Promise<void> {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  await page.locator(".backup input").setInputFiles({ name, mimeType: "application/json", buffer });
}

async function openWith(page: Page, items: Record<string, object>): Promise<void> {
  await page.goto("/games");
  await page.evaluate(
    (items) => {
      for (const [key, value] of Object.entries(items)) localStorage[key] = JSON.stringify(value);
    },
    { "oware.settings.v1": { language: "en" }, ...items },
  );
  await page.reload();
}

test("the sample restores whole, also as Windows saves it, and backs up the same", async ({ page }) => {
  await page.goto("/games");
  await restore(page, `\ufeff${sampleText.replaceAll("\n", "\r\n")}`);
  await expect(said(page)).toHaveText(/mine.json.: 2 partides, anàlisis .*, lliçons, problemes, preferències\.$/);
  await expect(page.getByRole("heading", { name: /Ama.*Kòfi/ })).toBeVisible();
  await expectAccessible(page);
  const again = JSON.parse(await downloaded(button(page, "Fes una còpia")));
  const { "oware.analysis.v1": desk, "oware.analysis.shelf.v1": shelf, ...others } = sample.remembered;
  expect(again.remembered).toMatchObject(others);
  expect(again.remembered["oware.analysis.shelf.v1"].studies).toEqual([desk.study, ...shelf.studies]);
  expect(Object.keys(again.remembered)).not.toContain("oware.device.v1");
  expect(again.games.map(({ moves }: { moves: string }) => moves).sort()).toEqual(["Ff", "FfE"]);
  await restore(page, again);
  await expect(said(page)).toContainText("no afegeix res");
});

test("restoring merges, and pushes nothing out", async ({ page }) => {
  const studies = Array.from({ length: 20 }, (_, n) => ({ rules: "abapa", tags: [], comment: `${n}`, nodes: [] }));
  await openWith(page, {
    "oware.settings.v1": { language: "en", sound: true },
    "oware.lessons.v1": { harvest: true },
    "oware.puzzles.v1": { rating: 900, seen: ["a", "b", "c"], solved: 3 },
    "oware.analysis.shelf.v1": { studies },
  });
  const games = Array.from({ length: 120 }, (_, n) => ({ ...sample.games[0], id: `${n}`.padStart(16, "m") }));
  await restore(page, { ...sample, games });
  await expect(said(page)).toContainText("120 games");
  expect(await kept(page, "oware.settings.v1")).toMatchObject({ language: "en", sound: true, theme: "dark" });
  expect(await kept(page, "oware.lessons.v1")).toEqual({ harvest: true, sowing: true, lap: true });
  expect(await kept(page, "oware.puzzles.v1")).toEqual({
    rating: 900,
    seen: ["7l2qwe", "retired", "a", "b", "c"],
    solved: 4,
  });
  expect(JSON.parse(await downloaded(button(page, "Back up"))).games).toHaveLength(120);
  await page.goto("/analysis?moves=A");
  await expect(page).toHaveURL(/analysis$/);
  await button(page, "More").click();
  await button(page, "Earlier work").click();
  await page.getByRole("button", { name: "Esi – Kofi" }).click();
  expect((await kept(page, "oware.analysis.shelf.v1")).studies).toHaveLength(22);
});

test("a file that cannot be restored is refused by name, and changes nothing", async ({ page }) => {
  await page.goto("/games");
  for (const [name, content, cause] of [
    ["game.ogn", '[South "Ama"]', "is not an Oware backup"],
    ["other.json", { version: 1, games: [] }, "is not an Oware backup"],
    ["cut.json", sampleText.slice(0, 900), "is damaged"],
    ["odd.json", { ...sample, games: 7 }, "is damaged"],
    ["next.json", { ...sample, version: 2 }, "comes from a newer Oware"],
  ] as const) {
    await restore(page, content, name);
    await expect(said(page)).toHaveText(new RegExp(`${name}. ${cause}.* Nothing was changed`));
  }
  expect(await kept(page, "oware.lessons.v1")).toEqual({});
  await expect(page.getByText("Nothing sown yet")).toBeVisible();
  expect(await readBackup(new Blob([new Uint8Array(2 ** 26 + 1)]))).toBe("large");
});

test("values of the wrong shape are left out and counted", async ({ page }) => {
  await page.goto("/games");
  const [game] = sample.games;
  const loop = { id: 1, parent: 1, letter: "A", number: "1.", seeds: 0 };
  await restore(page, {
    ...sample,
    games: [null, { ...game, moves: 5 }, { ...game, moves: "AA" }, { ...game, updated: 9e15 }, game],
    remembered: {
      "oware.settings.v1": { language: "xx", speed: {} },
      "oware.setup.v1": { level: 99, south: 4 },
      "oware.lessons.v1": [1],
      "oware.puzzles.v1": { seen: "all" },
      "oware.analysis.v1": { study: null },
      "oware.analysis.shelf.v1": { studies: [{ rules: "abapa", tags: [], comment: "", nodes: [loop] }] },
      "oware.device.v1": { holdsGames: true },
    },
  });
  await expect(said(page)).toHaveText(/: 1 game\.13 items in .* were left out/);
  await expect(page.locator(".game-card")).toHaveCount(1);
  await page.goto("/");
  await button(page, "Play now").click();
  await expect(pit(page, "A")).toBeVisible();
});

test("a full store is reported", async ({ page }) => {
  await page.goto("/games");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await restore(page, { ...sample, games: [] });
  await expect(said(page)).toHaveText("This browser had no room for all of it, so keep the file.");
});

test("a record that goes past a repetition is saved with a caution", async ({ page }) => {
  await openWith(page, {});
  const circle = {
    rules: "traditional",
    start: "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S",
    moves: "FfAaBbCcDdEeF",
    levels: [0, 0],
  };
  await restore(page, { ...sample, games: [{ ...sample.games[0], ...circle }], remembered: {} });
  const save = page.getByRole("button", { name: /Download/ });
  await downloaded(save);
  await expect(page.locator(".game-card")).toContainText("Aualé will not open");
  await page.getByRole("link", { name: "Review" }).click();
  await downloaded(page.locator(".review-tools").locator(save));
  await expect(page.locator("main")).toContainText("Aualé will not open");
});
