import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { button, expect, pit, test } from "./fixtures";
import { stored } from "./stored";

const keep = (page: Page, items: Record<string, string>) =>
  page.addInitScript((items) => void Object.assign(localStorage, items), items);

async function openWith(page: Page, path: string, ...keys: (keyof typeof stored)[]): Promise<void> {
  await keep(page, Object.fromEntries(keys.map((key) => [key, stored[key]])));
  await page.goto(path);
}

test("every key in localStorage has a version and a sample @server", () => {
  const src = fileURLToPath(new URL("../src", import.meta.url));
  const keys = readdirSync(src, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => [...readFileSync(join(src, name), "utf8").matchAll(/= remembered\b[^(]*\(\s*"([^"]+)"/g)])
    .map(([, key]) => key);
  expect(keys).toContain("oware.settings.v1");
  expect(Object.keys(stored).filter((key) => /\.v\d+$/.test(key))).toEqual(expect.arrayContaining(keys));
});

test("stored settings and choices still hold", async ({ page }) => {
  await openWith(page, "/", "oware.settings.v1", "oware.setup.v1");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("#home-summary")).toContainText(/nivell 7.*Nord.*Awari/);
});

test("a stored name and terms fill the form for a friend", async ({ page }) => {
  await openWith(page, "/friends", "oware.name.v1", "oware.friends.v1");
  await expect(page.getByLabel("Your name")).toHaveValue("Ama");
  for (const name of ["North", "Custom", "PlayStrategy"]) await expect(page.getByRole("radio", { name })).toBeChecked();
  await expect(page.getByLabel("Minutes each")).toHaveValue("7.5");
  await expect(page.getByRole("spinbutton").last()).toHaveValue("3");
});

test("a board stored as turned opens turned", async ({ page }) => {
  const { id } = await (await page.request.post("/api/games", { data: { levels: [0, 0] } })).json();
  await keep(page, { "oware.turned.v1": stored["oware.turned.v1"].replace("the-turned-game", id) });
  await page.goto(`/game/${id}`);
  await expect(page.locator(".stage-bottom")).toContainText("North");
});

test("stored lessons and puzzles still count", async ({ page }) => {
  await openWith(page, "/learn", "oware.lessons.v1", "oware.puzzles.v1");
  await expect(page.getByRole("link", { name: "Continue", exact: true })).toHaveAttribute("href", "/learn/harvest");
  await page.goto("/puzzles");
  await expect(page.locator(".puzzle-rating")).toHaveText(/742.*1 of 2/);
});

test("a stored analysis and earlier work still open", async ({ page }) => {
  const tree = page.getByRole("region", { name: "Moves" });
  await openWith(page, "/analysis", "oware.analysis.v1", "oware.analysis.shelf.v1");
  await expect(tree).toContainText("Mine.");
  await button(page, "More").click();
  await button(page, "Earlier work").click();
  await page.getByRole("button", { name: "Esi – Kofi" }).click();
  await expect(tree).toHaveText("Put by.First.1. B");
  await expect(pit(page, "d")).toHaveAccessibleName(/5 seeds/);
});

test("a lesson and a puzzle open where they were left", async ({ page }) => {
  await openWith(page, "/learn/sowing", "oware.lesson-steps.v1", "oware.solving.v1");
  await expect(page.locator(".lesson-steps")).toHaveAccessibleName(/^Step 2/);
  await page.goto("/learn/lap");
  await expect(page.locator(".lesson-steps")).toHaveAccessibleName(/^Step 1/);
  await page.goto("/puzzles?id=7l2qwe");
  await expect(page.locator(".puzzle-line")).toHaveText(/^C f/);
});
