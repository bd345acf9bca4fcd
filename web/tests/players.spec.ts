import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { button, downloaded, expect, expectAccessible, moveList, playablePits, sow, test } from "./fixtures";

const heading = (page: Page, name: string) => page.getByRole("heading", { name });
const dialog = (page: Page) => page.getByRole("dialog");
const games = (page: Page) => page.getByRole("link", { name: /^Resume/ });

/** A request that was under way when the player changed is refused, which the browser logs. */
test.afterEach(({ consoleErrors }) => {
  consoleErrors.splice(0, Infinity, ...consoleErrors.filter((error) => !/status of 40[39]/.test(error)));
});

async function play(page: Page, lesson: string): Promise<void> {
  await page.goto("/");
  await page.evaluate((id) => localStorage.setItem("oware.lessons.v1", `{"${id}":true}`), lesson);
  await page.reload();
  await button(page, "Play now").click();
  await sow(page, "A");
  await expect(playablePits(page).first()).toBeVisible();
}

async function takeName(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Continue").dblclick();
  await expect(heading(page, name)).toBeVisible();
}

async function expectHolds(page: Page, gameCount: number, lessons: number): Promise<void> {
  await page.goto("/learn");
  await expect(heading(page, `First steps ${lessons}/`)).toBeVisible();
  await page.goto("/games");
  await expect(gameCount ? games(page).first() : page.getByText("Nothing sown yet")).toBeVisible();
  await expect(games(page)).toHaveCount(gameCount);
}

async function newLink(page: Page): Promise<string> {
  await button(page, "Add a device").click();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

test("games and lessons follow a player to a phone, until it is signed out", async ({ page, visitor }) => {
  const phone = await visitor(360, 640);
  await Promise.all([play(page, "sowing"), play(phone, "lap")]);
  await page.goto("/friends");
  await page.getByRole("link", { name: "Player" }).click();
  await takeName(page, "Ama");
  await expectAccessible(page);

  await phone.goto(await newLink(page));
  await expect(phone.getByRole("switch", { name: "What was played on this device is mine" })).toBeChecked();
  await expectAccessible(phone);
  await button(phone, "Yes, sign in").click();
  await expect(heading(phone, "Your devices")).toBeVisible();
  await expect(dialog(page)).toBeHidden();
  await expectHolds(phone, 2, 2);
  await expectHolds(page, 2, 2);

  await page.goto("/me");
  await page.getByRole("button", { name: /^Sign out.*Last used/ }).click();
  await dialog(page).getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByText("Last used")).toBeHidden();
  await phone.goto("/me");
  await expect(heading(phone, "What is your name?")).toBeVisible();
  await expect.poll(() => phone.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ama|sowing/);
  await expectHolds(phone, 0, 0);
});

test("a tablet keeps its players apart, and erases only the one who asks", async ({ page, context }) => {
  await play(page, "sowing");
  const leftOpen = await context.newPage();
  await leftOpen.goto(page.url());
  await expect(moveList(leftOpen).first()).toBeVisible();
  await page.goto("/me");
  await takeName(page, "Ama");
  await button(page, "Somebody else").click();
  await expect(leftOpen).toHaveURL("/");
  await expect(page.getByLabel("Your name")).toHaveValue("");
  await takeName(page, "Kofi");
  await expectHolds(page, 0, 0);

  await page.getByRole("link", { name: "Player: Kofi" }).click();
  expect(JSON.parse(await downloaded(button(page, "Download it all")))).toMatchObject({
    player: { name: "Kofi" },
    games: [],
  });
  await button(page, "Erase it all").click();
  await page.getByRole("switch", { name: /I want to erase/ }).click();
  await dialog(page).getByRole("button", { name: "Erase it all" }).click();
  await expect(heading(page, "What is your name?")).toBeVisible();
  await expect(button(page, "Kofi")).toBeHidden();
  await button(page, "Ama").click();
  await expect(page.getByRole("link", { name: "Player: Ama" })).toBeVisible();
  await expectHolds(page, 1, 1);
});

test("only the browser with the key lets phones in @server", async ({ page, server, visitor }) => {
  const other = await visitor(360, 640);
  await other.goto("/me#host=AGUESS");
  await page.goto(`/me#host=${readFileSync(join(server.home, "host.key"), "utf8")}`);
  await button(page, "Let phones in").click();
  await expect(page).toHaveURL("/me");
  await expect(heading(other, "What is your name?")).toBeVisible();
  await expect(heading(other, "Phones in the room")).toBeHidden();

  const address = await page.locator(".phones-address").innerText();
  await expectAccessible(page);
  await other.goto(address);
  await expect(button(other, "Play now")).toBeVisible();
  await other.goto("about:blank");
  await button(page, "Shut phones out").click();
  await dialog(page).getByRole("button", { name: "Shut phones out" }).click();
  await expect(button(page, "Let phones in")).toBeVisible();
  await expect(page.request.get(address)).rejects.toThrow(/ECONNREFUSED/);
});
