import type { Page } from "@playwright/test";
import { button, downloaded, expect, expectAccessible, expectFits, openGame, pit, sow, test } from "./fixtures";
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
  await button(page, "More").click();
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

for (const width of [360, 1280]) {
  test(`at ${width} px every change is undone and redone, and a double click deletes once`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    await page.addInitScript(() => localStorage.setItem("oware.analysis.v1", '{"engine":false}'));
    await page.goto("/analysis?moves=Ff");
    await button(page, "Previous move").click();
    await sow(page, "a");
    if (width === 360) await button(page, "Moves").click();
    await page.getByLabel("Comment").pressSequentially("Hm");
    await page.getByLabel("Comment").fill("");
    await button(page, "Promote variation").click();
    await button(page, "Delete from here").dblclick();
    const states = ["1. F1... f", "1. F1... f1... a", "1. F1... f1... aHm", "1. F1... f1... a", "1. F1... a1... f"];
    await expect(tree(page)).toHaveText("1. F1... f");
    for (const [index, state] of [...states].reverse().entries()) {
      await (index % 2 ? page.getByLabel("Comment").press("Control+z") : button(page, "Undo").click());
      await expect(tree(page)).toHaveText(state);
    }
    await expect(button(page, "Undo")).toBeDisabled();
    for (const [index, state] of states.slice(1).entries()) {
      await (index % 2 ? page.keyboard.press("Meta+Shift+Z") : button(page, "Redo").click());
      await expect(tree(page)).toHaveText(state);
    }
    await page.getByLabel("Comment").fill("New");
    await expect(button(page, "Redo")).toBeDisabled();
  });
}

test("a stored game comes with its names, date, result and side, from its page or its review", async ({ page }) => {
  await openGame(page, { rules: "abapa", levels: [1, 0], position: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N" });
  const id = page.url().split("/").pop();
  await sow(page, "f");
  await expect(pit(page, "a")).toBeEnabled();
  const { revision } = await (await page.request.get(`/api/games/${id}`)).json();
  await page.request.post(`/api/games/${id}/actions`, { data: { type: "resign", side: "north", revision } });
  const record = await (await page.request.get(`/api/games/${id}/record`)).text();
  expect(record).toMatch(/\[Date .*resign/is);
  await page.addInitScript(() => localStorage.setItem("oware.analysis.v1", '{"engine":false}'));
  for (const from of [`/game/${id}`, `/review?game=${id}`]) {
    await page.goto(from);
    await expect(pit(page, "A").or(page.locator(".moments")).first()).toBeVisible();
    const link = page.getByRole("link", { name: "Analyse", exact: true });
    if (!(await link.isVisible())) await button(page, "More").click();
    await link.click();
    await expect(page).toHaveURL("/analysis");
    const [far, near] = [await pit(page, "A").boundingBox(), await pit(page, "a").boundingBox()];
    expect(near?.y).toBeGreaterThan(far?.y ?? Infinity);
    await button(page, "More").click();
    expect(await downloaded(button(page, "Download OGN"))).toBe(record);
  }
});

test("a link has the address that others can use, or says that they cannot", async ({ page }) => {
  await page.goto("/analysis?moves=F");
  await button(page, "More").click();
  await button(page, "Link").click();
  await expect(page.getByText("This link works on this computer only.")).toBeVisible();
  await button(page, "Close").click();
  await page.route("**/api/site", (route) =>
    route.fulfill({ json: { url: "https://club.example", localOnly: false } }),
  );
  await button(page, "More").click();
  await button(page, "Link").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    "https://club.example/analysis?rules=abapa&moves=F",
  );
});
