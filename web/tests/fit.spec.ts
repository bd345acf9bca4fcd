import type { Page } from "@playwright/test";
import { button, expect, openOptions, pit, test } from "./fixtures";

const phone = { width: 360, height: 640 };
test.use({ viewport: phone });

/** Checks that nothing is pushed sideways, and that each name on show has its first letter in view. */
async function expectNamesFit(page: Page, name: string): Promise<void> {
  await expect(page.getByText(name).filter({ visible: true }).first()).toBeVisible();
  const faults = await page.evaluate((name) => {
    const found = [...document.querySelectorAll("html, dialog, .dialog-body, .card")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.tagName}.${box.className} overflows`);
    const texts = document.createTreeWalker(document.querySelector("dialog") ?? document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const at = text.textContent?.indexOf(name) ?? -1;
      const holder = text.parentElement;
      if (at < 0 || !holder?.checkVisibility() || holder.closest(".sr-only")) continue;
      holder.scrollIntoView({ block: "center" });
      const letter = new Range();
      letter.setStart(text, at);
      letter.setEnd(text, at + 1);
      const { x, y, width, height } = letter.getBoundingClientRect();
      if (!document.elementsFromPoint(x + width / 2, y + height / 2).includes(holder)) found.push(holder.outerHTML);
    }
    return found;
  }, name);
  expect(faults, page.url()).toEqual([]);
}

for (const [kind, name] of Object.entries({
  unbroken: "WWWmmmWWWmmmWWWmmmWWWmmm@example.org",
  "right-to-left": "عبد الرحمن بن محمد بن خلدون الحضرمي تونس",
})) {
  test(`a long ${kind} name fits wherever it shows`, async ({ page, browser, baseURL }) => {
    const data = { name, side: "south", listed: true, clock: { initial: 900, increment: 5 } };
    const room = `/room/${(await (await page.request.post("/api/rooms", { data })).json()).id}`;
    await page.goto(room);
    const guest = await browser.newPage({ baseURL: baseURL ?? "", viewport: phone, reducedMotion: "reduce" });
    for (const path of ["/friends", room]) {
      await guest.goto(path);
      await expectNamesFit(guest, name);
    }
    await guest.getByRole("textbox").fill(name);
    await guest.keyboard.press("Enter");
    for (const [player, letter] of [
      [page, "A"],
      [guest, "a"],
    ] as const) {
      await expect(pit(player, letter)).toHaveAttribute("aria-disabled", "false");
      await player.keyboard.press("a");
    }
    await expectNamesFit(page, name);
    await guest.setViewportSize({ width: 900, height: 600 });
    await guest.goto("/");
    await expectNamesFit(guest, name);
    await guest.close();

    await button(page, "More").press("Enter");
    await expectNamesFit(page, name);
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).press("Enter");
    await page
      .getByRole("dialog", { name: /Resign/ })
      .getByRole("button", { name: "Resign" })
      .press("Enter");
    await page.getByRole("region", { name: "Result" }).getByRole("button", { name: "Close" }).waitFor();
    await page.setViewportSize({ width: 900, height: 600 });
    await expectNamesFit(page, name);
    await page.goto(room.replace("/room/", "/review?game="));
    await expectNamesFit(page, name);
    await page.getByRole("link", { name: "Analyse" }).or(button(page, "Analyse")).first().press("Enter");
    await page.locator(".tree-title").waitFor();
    await expectNamesFit(page, name);

    await page.setViewportSize(phone);
    await page.goto("/games");
    await expectNamesFit(page, name);
    await page.getByRole("button", { name: "Delete" }).press("Enter");
    await page.getByRole("dialog").waitFor();
    await expectNamesFit(page, name);
  });
}

for (const locale of ["en", "ca", "es", "fr", "pt"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the levels' names can be read on a phone", async ({ page }) => {
      await page.goto("/");
      await openOptions(page);
      const levels = page.locator(".home-levels label");
      await expect(levels).toHaveCount(10);
      const faults = await levels.evaluateAll((labels) =>
        labels
          .filter((label) => {
            const word = new Range();
            word.selectNodeContents(label.lastChild ?? label);
            const { left, right, height } = word.getBoundingClientRect();
            const [box, row] = [label, label.closest("fieldset") ?? label].map((part) => part.getBoundingClientRect());
            const size = Number.parseFloat(getComputedStyle(label).fontSize);
            return size < 12 || height > 2 * size || left < box.left || right > box.right || box.right > row.right + 1;
          })
          .map((label) => label.textContent),
      );
      expect(faults).toEqual([]);
    });
  });
}

test("a browser that is too old is told so", async ({ page }) => {
  await page.addInitScript("CSS.supports = () => false");
  await page.goto("/");
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.locator(".shell")).toHaveCount(0);
});

test("without dvh, the board still fills the screen", async ({ page }) => {
  await page.addInitScript("CSS.supports = (what) => what !== 'height'");
  await page.goto("/analysis");
  await page.setViewportSize({ width: 360, height: 700 });
  await expect(page.locator("html")).toHaveCSS("--screen-height", "700px");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says that it needs them", async ({ page }) => {
    await page.goto("/");
    await expect(page.locator("noscript p").first()).toBeVisible();
    await expect(page.locator("#too-old")).toBeHidden();
  });
});
