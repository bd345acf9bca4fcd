import type { Page } from "@playwright/test";
import { button, downloaded, expect, expectAccessible, sow, test } from "./fixtures";
import { stored } from "./stored";

const file = `[Event "Accra Open"] [Date "2026.03.14"] [South "Ámà"] [North "Kofi"] 1. F f {Sharp.} 2. C (2. A b) b 1-0
[South "Yaw"] 1. A a 2. A *
[Event "Lisboa"] [South "Kofi"] [North "Ama"] 1. A a 2. B *`;

const rows = (page: Page) => page.locator(".found li");
const dialog = (page: Page) => page.getByRole("dialog");
const tree = (page: Page) => page.getByRole("region", { name: "Moves" });

async function choose(page: Page, control: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, control).click()]);
  await chooser.setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("games are imported once, found, edited, and restored from a backup", async ({ page }) => {
  await page.goto("/games");
  await choose(page, "Import games", file);
  await expect(dialog(page)).toContainText(/2 games added.*1 game was left out.*Game 2\..*2\. A.*empty/);
  await button(page, "Done").click();
  await choose(page, "Import games", file);
  await expect(dialog(page)).toContainText("Nothing was added. 2 were here already.");
  await button(page, "Done").click();

  await rows(page).filter({ hasText: "Lisboa" }).getByRole("button", { name: "Edit the tags" }).click();
  await dialog(page).getByLabel("Event").fill("Porto");
  await page.getByRole("radio", { name: "North won" }).check();
  await expectAccessible(page);
  await button(page, "Save").dblclick();
  await page.getByRole("searchbox").fill("ama");
  await expect(rows(page)).toHaveText([/0–1.*Porto/, /1–0.*Accra/]);
  await page.getByRole("searchbox").fill("ama accra");
  await page.getByRole("combobox", { name: "Result" }).selectOption("won");
  await expect(rows(page)).toHaveCount(1);
  await expectAccessible(page);

  await rows(page).getByRole("link").click();
  await expect(tree(page)).toContainText("Sharp.");
  await sow(page, "D");
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
  await button(page, "More").click();
  await page.getByRole("link", { name: "Find this position in My games" }).click();
  await expect(rows(page)).toHaveText([/Accra/]);

  await page.goto("/games");
  const backup = await downloaded(button(page, "Back up"));
  await page.getByRole("radio", { name: "Imported 2" }).check();
  await button(page, "Delete these 2").click();
  await dialog(page).getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No imported games")).toBeVisible();
  await page.getByRole("radio", { name: "Played" }).check();
  await choose(page, "Restore", backup);
  await expect(page.getByRole("radio", { name: "Imported 2" })).toBeVisible();
  // The server has them too, whichever core answered.
  await expect.poll(async () => (await page.request.get("/api/export")).text()).toMatch(/\(1\. D\).*Porto/s);
});

test("an analysis is named, and earlier work moves in whole", async ({ page }) => {
  await page.goto("/games");
  const { "oware.analysis.v1": desk, "oware.analysis.shelf.v1": shelf } = stored;
  await page.evaluate((items) => void Object.assign(localStorage, items), {
    "oware.analysis.v1": desk,
    "oware.analysis.shelf.v1": shelf,
  });
  await page.goto("/analysis");
  await button(page, "Save").click();
  await dialog(page).getByLabel(/^Name/).fill("A trap");
  await page.keyboard.press("Enter");
  await expect(button(page, "Saved")).toBeVisible();
  await button(page, "More").click();
  await button(page, "Earlier work").click();
  await button(page, "Move them all to My games").click();
  await expect(rows(page)).toHaveText([/Esi – Kofi/, /A trap/]);
  await rows(page).first().getByRole("link").click();
  await expect(tree(page)).toHaveText(/Put by\. First\.1\. B/);
  await page.goBack();
  await rows(page).last().getByRole("link").click();
  await expect(tree(page)).toContainText(/F!.*Mine\..*North resigned/);
});

test("a kept game is named on a phone, and the explorer does not start inside it @server", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/games");
  await choose(page, "Import games", file);
  await button(page, "Done").click();
  await rows(page).filter({ hasText: "Lisboa" }).getByRole("link").click();
  await expect(page.getByRole("main")).toContainText("Kofi – Ama");
  await page.goto("/repertoire");
  await page.getByRole("link", { name: "Opening explorer" }).click();
  await sow(page, "F");
  await button(page, "More").click();
  await button(page, "Save").click();
  await expect(dialog(page).getByLabel(/^Name/)).toBeVisible();
});
