import type { Page } from "@playwright/test";
import { button, downloaded, expect, expectAccessible, expectFits, pit, sow, test } from "./fixtures";
import { stored } from "./stored";

const storedV1 = stored["oware.analysis.v1"];

const tree = (page: Page) => page.getByRole("region", { name: "Moves" });
const current = (page: Page) => tree(page).locator("[aria-current]");

test("scores, lines and a tree that survives a reload", async ({ page }) => {
  await page.goto("/analysis");
  await expect(page.locator(".pit-score")).toHaveText(Array(6).fill(/\d+%/));
  await expect(page.locator(".pit-score").getByTitle("Book move").first()).toBeVisible();
  await expect(page.getByRole("region", { name: "Best lines" }).getByText(/book \d+%/)).toHaveCount(6);
  await page.getByRole("region", { name: "Best lines" }).getByRole("button").first().click();
  await expect(tree(page).getByRole("button").nth(2)).toBeVisible();
  await page.getByRole("switch", { name: "Engine" }).click();
  await expect(page.locator(".pit-score")).toHaveCount(0);
  await button(page, "Delete from here").click();

  await sow(page, "F");
  await button(page, "Previous move").click();
  await sow(page, "A");
  await page.getByLabel("Comment").fill("<b>Quiet</b>");
  await expect(page.getByRole("group", { name: "Variation" })).toHaveText("1. A<b>Quiet</b>");
  await button(page, "Promote variation").click();
  await page.keyboard.press("ArrowDown");
  await page.reload();
  await expect(page.getByRole("group", { name: "Variation" })).toHaveText("1. F");
  await expect(current(page)).toHaveText("1. F");
  await page.keyboard.press("ArrowLeft");
  await expect(current(page)).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(current(page)).toHaveText("1. A");
  await expect(page.getByRole("link", { name: "Review" }).last()).toHaveAttribute("href", /moves=A$/);
  await expectAccessible(page);
});

test("a link leaves a way back to stored work, which exports whole", async ({ page }) => {
  await page.addInitScript((text) => localStorage.setItem("oware.analysis.v1", text), storedV1);
  await page.goto("/analysis?rules=abapa&moves=Cb");
  await expect(tree(page)).toHaveText("1. C1... b");
  await button(page, "Link").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/\/analysis\?rules=abapa&moves=Cb$/);
  await button(page, "Close").click();
  await button(page, "Bring it back").click();
  await expect(tree(page)).toContainText("Mine.");
  await button(page, "More").click();
  const text = await downloaded(button(page, "Download OGN"));
  for (const kept of [/South "Ama"/, /F!/, /0:04:58/, /Mine\./, /resign/i]) expect(text).toMatch(kept);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("columnheader")).toHaveText(["Ama", "North"]);
});

test("on a phone: pasting, a file of many, the editor and playing on", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => localStorage.setItem("oware.analysis.v1", '{"engine":false}'));
  await page.goto("/analysis");
  await expect(pit(page, "A")).toBeVisible();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1. F f 2. C b 3. C");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(page.getByRole("alert")).toHaveText("Line 1, move 5 (3. C): Pit C is empty.");
  const buffer = Buffer.from('[South "Ama"]\n1. F f *\n[South "Adèle"]\n1. A *\n', "latin1");
  await page.locator("[type=file]").setInputFiles({ name: "club.ogn", mimeType: "text/plain", buffer });
  await page.getByRole("button", { name: /Adèle/ }).click();
  await expect(pit(page, "A")).toHaveAccessibleName(/0 seeds/);
  await expectFits(page);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(() => expectFits(page)).toPass();

  await button(page, "More").click();
  await button(page, "Set up a position").click();
  await page.getByLabel("Pit B", { exact: true }).fill("2");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("has 45: add 3");
  await expectAccessible(page);
  await page.getByLabel("North’s store", { exact: true }).fill("3");
  await button(page, "Analyse").click();
  await expect(page.locator('[data-store="north"]')).toHaveText("3");
  await button(page, "More").click();
  await button(page, "Play on from here").click();
  await button(page, "Play now").click();
  await expect(page).toHaveURL(/\/game\//);
  await expect(page.locator('[data-store="north"]')).toHaveText("3");
});

test("on a phone: full storage is reported, and the review is one tap away", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(
    (text) => {
      localStorage.setItem("oware.analysis.v1", text);
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    },
    storedV1.replace('"marks":[1]', '"marks":[1,1]'),
  );
  await page.goto("/analysis");
  await sow(page, "A");
  await expect(page.getByText("Not saved")).toBeVisible();
  await expect(button(page, "Download OGN")).toBeVisible();
  await expect(page.getByRole("link", { name: "Review" })).toBeVisible();
  await expectFits(page);
  await button(page, "Moves").click();
  await expect(tree(page).getByRole("button").first()).toHaveText("1. F!");
  await button(page, "Close").click();
  await button(page, "More").click();
  await button(page, "New analysis").click();
  await expect(page.getByText("Your earlier analysis could not be saved.")).toBeVisible();
});
