import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, test } from "./fixtures";

test.use({ viewport: { width: 390, height: 800 } });

const game = (page: Page, table: number) => page.getByRole("button", { name: `Table ${table}` });

async function confirm(page: Page, verb: string): Promise<void> {
  await page.getByRole("dialog").getByRole("button", { name: verb }).press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Types South's seeds over whatever is there. */
async function typeSeeds(page: Page, table: number, seeds: number): Promise<void> {
  await game(page, table).press("Enter");
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toBeFocused();
  await page.keyboard.type(String(seeds));
}

test("a host runs a Swiss on wood, with a late entry, a withdrawal and a correction @server", async ({
  page,
  context,
  consoleErrors,
}) => {
  await page.request.post("/api/me", { data: { name: "Efua" } });
  const club = await (await page.request.post("/api/clubs", { data: { name: "Society" } })).json();
  await page.goto(`/club/${club.id}`);
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByLabel("Tournament’s name").fill("Winter cup");
  await page.getByLabel("Rounds").fill("2");
  await page.getByLabel("Find or add a name").fill("Ama\nKofi\nYaw\nEsi");
  await button(page, "Add these 4 names").click();
  await expect(page.getByText("4 chosen")).toBeVisible();
  await page.waitForFunction(() => history.state?.tournament?.members.length === 4);
  await page.reload();
  await expect(page.getByLabel("Tournament’s name")).toHaveValue("Winter cup");
  await button(page, "Create the tournament").click();

  await button(page, "Pair round 1").press("Enter");
  await typeSeeds(page, 1, 27);
  await expect(page.getByRole("dialog")).toContainText(/Ama.? wins/);
  await confirm(page, "Save");
  await expect(game(page, 1)).toContainText("Ama 27–21 Yaw");

  // A second desk has the same game open, and is too late with its result.
  const other = await context.newPage();
  await other.goto(page.url());
  await typeSeeds(other, 2, 30);
  await typeSeeds(page, 2, 20);
  await confirm(page, "Save");
  await expect(other.getByText("The result has just become 20–28")).toBeVisible();
  await other.keyboard.press("Enter");
  await expect(other.getByRole("alert")).toContainText("Another host has just changed that");
  await other.close();
  expect(consoleErrors.splice(0).filter((error) => !error.includes("409"))).toEqual([]);

  await button(page, "Players").press("Enter");
  await button(page, "Add players").press("Enter");
  await page.getByRole("checkbox", { name: "Efua" }).check();
  await confirm(page, "Enter 1 player");
  await button(page, "Esi").press("Enter");
  await confirm(page, "Withdraw from the tournament");

  await button(page, "Pair round 2").press("Enter");
  await expect(game(page, 1)).toContainText("Kofi");
  await expect(game(page, 2)).toContainText(/Yaw.*Efua/);
  for (const table of [1, 2]) {
    await typeSeeds(page, table, table === 1 ? 24 : 25);
    await confirm(page, "Save");
  }

  await button(page, "Games").press("Enter");
  await button(page, "Previous round").press("Enter");
  await expect(game(page, 1)).toContainText("27–21");
  await typeSeeds(page, 1, 21);
  await confirm(page, "Correct the result");

  await button(page, "Standings").press("Enter");
  await expect(page.getByRole("rowheader")).toHaveText(["Yaw", "Kofi", "Ama", "Efua", /^Esi.*Withdrawn/]);
  await expect(page.locator("td.points")).toHaveText(["2", "1½", "½", "0", "0"]);
  await expectAccessible(page);
  await button(page, "Log").press("Enter");
  await page.reload();
  await expect(page.getByText("Round 1 · Corrected to Ama 21–27 Yaw (it was Ama 27–21 Yaw)")).toBeVisible();
});
