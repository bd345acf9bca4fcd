import { button, expect, expectAccessible, moveList, openOptions, playablePits, sow, test } from "./fixtures";

const name = "<b>Ama</b>";

test("a listed game is found in the lobby and joined", async ({ page, browser, baseURL }) => {
  const friend = await browser.newPage({ baseURL: baseURL ?? "", viewport: { width: 360, height: 640 } });
  await friend.goto("/friends");
  await expect(button(friend, "Create the game")).toBeInViewport({ ratio: 1 });

  await page.goto("/");
  await page.getByRole("link", { name: /Play a friend/ }).click();
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("radio", { name: "South, first" }).check();
  await expect(page.getByRole("radio", { name: "Traditional" })).toBeChecked();
  await page.getByRole("radio", { name: "Custom" }).check();
  await expect(page.getByRole("radio", { name: "Abapa" })).toBeChecked();
  await expect(page.getByRole("switch")).not.toBeChecked();
  await page.getByRole("switch").click();
  await page.getByLabel("Minutes each").fill("181");
  await button(page, "Create the game").click();
  await expect(page.getByLabel("Minutes each")).toBeFocused();
  await page.getByLabel("Minutes each").fill("7.5");
  await button(page, "Create the game").click();
  await expect(page).toHaveURL(/\/room\//);
  const room = page.url();

  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByRole("listitem")).toContainText("Waiting for a player");
  await expect(button(page, "Delete")).toHaveCount(0);
  await page.getByRole("link", { name: "Resume" }).click();

  const row = friend.getByRole("listitem").filter({ hasText: name });
  await expect(row).toContainText(/Abapa · 7.5\+5.*North is free/);
  await expectAccessible(friend);
  await row.getByRole("link", { name: "Join" }).click();
  await expect(friend).toHaveURL(room);
  await friend.getByRole("textbox").fill("Kofi");
  await friend.keyboard.press("Enter");
  await playablePits(page).first().waitFor();

  await friend.goto("/games");
  await expect(friend.getByRole("heading", { name })).toBeVisible();
  await friend.close();
});

test("a clock against the computer needs no room, and the first page carries it on", async ({ page }) => {
  await page.goto("/");
  await openOptions(page);
  await page.getByRole("radio", { name: "3+2" }).check();
  await expect(button(page, "Play now")).toHaveAccessibleDescription(/South · Abapa · 3\+2$/);
  await button(page, "Play now").click();
  await expect(page).toHaveURL(/\/game\//);
  const game = page.url();
  await sow(page, "A");
  await expect(moveList(page)).toHaveCount(2);

  await page.goto("/");
  await page.getByRole("link", { name: /Carry on.*level 2 · 2 moves/ }).click();
  await expect(page).toHaveURL(game);
  await expect(page.getByRole("timer")).toHaveCount(2);
});
