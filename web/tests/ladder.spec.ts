import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, openOptions, playablePits, sow, test } from "./fixtures";
import { stored } from "./stored";

/** Begins the home page's game one move from a win, and makes the move. */
async function win(page: Page, { hint = false } = {}): Promise<void> {
  await page.route("**/api/games", (route) => {
    const wanted = route.request().postDataJSON();
    const ending = { rules: "abapa", position: "1-0-0-0-0-1-1-1-1-1-1-1-23-17-S" };
    return route.continue(wanted ? { postData: { ...wanted, ...ending } } : {});
  });
  await button(page, "Play now").click();
  await playablePits(page).first().waitFor();
  if (hint) await Promise.all([page.waitForResponse("**/hint"), button(page, "Hint").click()]);
  await sow(page, "F");
  await page.getByRole("region", { name: "Result" }).waitFor();
  await page.unrouteAll();
}

test("Match me follows the results, each once, and not a win with help @server", async ({ page }) => {
  await page.goto("/");
  await page.evaluate((kept) => localStorage.setItem("oware.ladder.v1", kept), stored["oware.ladder.v1"]);
  await page.reload();
  await expectAccessible(page);
  await openOptions(page);
  await page.getByRole("radio", { name: "Match me" }).check();
  await win(page);
  await expect(page.locator(".stage-top")).toContainText("Match me, level 3.4");
  await page.reload();
  await expect(page.getByText("Next game: level 3.5.")).toBeVisible();
  await page.goto("/");
  await win(page, { hint: true });
  await button(page, "Rematch").click();
  await expect(page.locator(".stage-top")).toContainText("Match me, level 3.5");
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(page.getByText("Next game: level 3.4.")).toBeVisible();
});

test("a win marks its level, and offers the next @server", async ({ page }) => {
  await page.goto("/");
  await win(page);
  await button(page, "Try Sapling, level 3").click();
  await expect(page.locator(".stage-top")).toContainText("Sapling");
  await page.goto("/");
  await expect(page.getByRole("region", { name: "Your progress" })).toContainText("1/10");
  await openOptions(page);
  await expect(page.getByRole("radio", { name: /beaten/ })).toHaveAccessibleName("Sprout, level 2: beaten");
  await expect(page.getByRole("radio", { name: /Sapling/ })).toBeChecked();
});
