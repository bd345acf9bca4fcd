import type { Browser, Page } from "@playwright/test";
import { button, expect, expectAccessible, test } from "./fixtures";

const link = (page: Page, name: string) => page.getByRole("link", { name });

async function takeName(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Continue").click();
}

async function phone(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(address);
  return page;
}

async function expectSound(page: Page): Promise<void> {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), page.url()).toBe(true);
}

test("a teacher makes a class, lets the pupils in and sets them work @server", async ({ page, browser }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/clubs");
  await link(page, "Start a club").click();
  await takeName(page, "Efua");
  await page.getByLabel("Club’s name").fill("Class 5B");
  await button(page, "Start it").dblclick();
  await link(page, "Import a list").click();
  const club = page.url().replace(/\/list$/, "");

  const saved = `Surname;First name\r\nMensah;Ama\r\nPuig;Núria\r\nPuig;Núria\r\n${"W".repeat(30)};<b>Yaw\r\n`;
  const file = { name: "5B.csv", mimeType: "text/csv", buffer: Buffer.from(saved, "latin1") };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByText("On the list twice")).toBeVisible();
  await expectSound(page);
  await button(page, "Add 3 members").click();
  await expect(page.getByRole("list", { name: "4 members" })).toContainText("<b>Yaw");

  await page.goto(`${club}/invite`);
  const ama = await phone(browser, "/join");
  await ama.getByLabel("Club’s code").fill((await page.locator(".invite-code").innerText()).toLowerCase());
  await button(ama, "Join").click();
  await takeName(ama, "ama");
  await ama.getByRole("button", { name: /Join as .ama/ }).click();
  await expect(page.getByRole("log")).toHaveText("ama");
  await expectSound(page);

  await page.goto(`${club}/members`);
  await button(page, "Merge").click();
  await page.getByRole("dialog").getByRole("button", { name: "Merge" }).click();
  await expect(page.getByRole("button", { name: /Ama Mensah/ })).not.toContainText("No device");
  await expectSound(page);

  await link(page, "Sign-in slips").click();
  await button(page, "Make 2 slips").click();
  const slip = page.getByRole("listitem").filter({ hasText: "Núria Puig" });
  const nuria = await phone(browser, await slip.locator("code").innerText());
  await expect(nuria.getByRole("heading")).toContainText("Núria Puig");
  await expectSound(page);

  await page.goto(`${club}/class`);
  await page.getByLabel("A chapter of lessons").selectOption("First steps");
  await expect(page.getByText("0 of 3 done")).toBeVisible();
  await ama.evaluate(() => localStorage.setItem("oware.lessons.v1", '{"sowing":true}'));
  await ama.goto("/");
  await expect(link(ama, "Class 5B")).toContainText(/First steps.*1 of \d+ lessons done/);
  await page.reload();
  await expect(page.getByRole("row", { name: /Ama Mensah 1\// })).toBeVisible();
  await expectSound(page);

  await page.goto(`${club}/members`);
  await page.getByRole("button", { name: /Ama Mensah/ }).click();
  await button(page, "Remove from the club").dblclick();
  await expect(page.getByText("you can undo this")).toBeVisible();
  await button(page, "Remove from the club").press("Enter");
  await link(page, "Log").click();
  await expect(page.getByRole("listitem").first()).toContainText(/Efua.* removed .*Ama Mensah/);
  await ama.goto(club);
  await expect(ama.getByText("That club is private")).toBeVisible();

  await page.goto(`${club}/settings`);
  await page.getByRole("switch", { name: "Open to visitors" }).click();
  await expect(page.getByText("Anybody with the link")).toBeVisible();
  await expectSound(page);
  await ama.reload();
  await expect(ama.getByText("You are visiting")).toBeVisible();
  await button(page, "Delete the club").click();
  await page.getByLabel("Type the club’s name").fill("class 5b");
  await page.keyboard.press("Enter");
  await expect(page.getByText("A club is for any group")).toBeVisible();
  await Promise.all([ama.close(), nuria.close()]);
});

test("rated games make a list and a graph @server", async ({ page }) => {
  const post = async (path: string, data: object) => (await page.request.post(`/api${path}`, { data })).json();
  await post("/me", { name: "Efua" });
  const { id } = await post("/clubs", { name: "Society" });
  const { members } = await post(`/clubs/${id}/members`, { names: ["Ama", "Kofi"] });
  const settings = { name: "Match", format: "round-robin", legs: 2, rules: "abapa", wood: true, rated: true };
  const match = `/clubs/${id}/tournaments/${(await post(`/clubs/${id}/tournaments`, { settings, members })).id}`;
  const reports = [27, 24].map((south, index) => ({ game: index + 1, result: { seeds: [south, 48 - south] } }));
  for (const order of [{ deed: "pair", round: 1 }, ...reports]) {
    const { revision } = await (await page.request.get(`/api${match}`)).json();
    expect(await post(`${match}/orders`, { deed: "report", ...order, revision })).toEqual({});
  }

  await page.goto(`/club/${id}/ratings`);
  await expect(page.getByRole("row")).toHaveCount(3);
  await expectSound(page);
  await page.getByRole("row").nth(1).getByRole("link").click();
  await expect(page.getByRole("definition")).toHaveText([/^15\d\d\?/, "1", "1", "0"]);
  await page.getByRole("slider").press("ArrowLeft");
  await expect(page.getByText(/^Game 1, .*: 1662 \(\+162\)$/)).toBeVisible();
  await expectSound(page);
});
