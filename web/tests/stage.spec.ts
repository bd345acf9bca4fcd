import type { Browser, Page } from "@playwright/test";
import { button, downloaded, expect, expectAccessible, expectFits, playablePits, test } from "./fixtures";

async function post(page: Page, path: string, data: object) {
  const response = await page.request.post(path, { data });
  expect(response.ok(), path).toBe(true);
  return response.json();
}

async function pupil(browser: Browser, name: string, code: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 390, height: 740 } });
  await page.request.get("/");
  await post(page, "/api/me", { name });
  await post(page, "/api/clubs/join", { code });
  await page.goto("/games");
  return page;
}

test("a class is paired, called to its boards, and seen on the wall and the projector @server", async ({
  page,
  browser,
  server,
  consoleErrors,
}) => {
  await page.request.get("/");
  await post(page, "/api/me", { name: "Teacher" });
  const club = await post(page, "/api/clubs", { name: "Year 5" });
  const { code } = await (await page.request.get(`/api/clubs/${club.id}/code`)).json();
  const [ama, kofi] = await Promise.all([pupil(browser, "Ama", code), pupil(browser, "Kofi", code)]);

  await page.goto(`/club/${club.id}/class`);
  await expect(page.getByText("With Oware open: 2 of 2.")).toBeVisible();
  await button(page, "Rules and clock").click();
  await page.getByRole("switch", { name: "Rated" }).click();
  await button(page, "Pair the class").dblclick();
  const tile = page.getByRole("link", { name: /^Table \d/ });
  await expect(tile).toHaveCount(1);
  for (const player of [ama, kofi]) await expect(player.getByRole("timer")).toContainText("First move");
  await expect(button(ama, "Take back")).toHaveCount(0);
  await expectFits(ama);

  // Back leaves the room, and a reload does not undo that. The engine gives no help meanwhile.
  await ama.goBack();
  await ama.goto("/analysis");
  await expect(ama.getByRole("heading", { name: "Not during a rated game" })).toBeVisible();
  await ama.getByRole("link", { name: /Your game has begun/ }).click();

  const [south, north] = (await kofi.getByText("Make it before the countdown ends").count())
    ? [kofi, ama]
    : [ama, kofi];
  for (const player of [south, north]) await playablePits(player).first().click();
  await expect(ama.getByRole("timer")).toHaveCount(0);
  await button(kofi, "Resign").click();
  await kofi.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(ama.getByText("Place 1 of 2")).toBeVisible();
  await expect(button(ama, "Rematch")).toHaveCount(0);
  await expect(tile.locator('[data-won="true"]')).toContainText("Ama");
  await expectAccessible(page);

  const event = page.url().replace(/\/wall$/, "");
  await button(page, "End the class").click();
  await page.getByRole("dialog").getByRole("button", { name: "End the class" }).click();
  await expect(button(page, "Pair again")).toHaveCount(0);
  await Promise.all([ama.close(), kofi.close()]);
  await page.goto(`${event}/crosstable`);
  await expect(page.getByRole("row", { name: /Ama/ })).toContainText(/1 2[SN]/);
  expect(await downloaded(button(page, "Games (OGN)"))).toContain("Kofi");

  await page.goto(`${event}/projector`);
  const podium = page.getByRole("list", { name: "Podium" });
  await expect(podium).toContainText("Ama");
  await server.kill();
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await expect(podium).toBeVisible();
  await server.start();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);
  consoleErrors.splice(0, Infinity, ...consoleErrors.filter((error) => !error.includes("net::ERR_")));
});
