import type { Page } from "@playwright/test";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectFits,
  moveList,
  openGame,
  openOptions,
  playablePits,
  sow,
  test,
} from "./fixtures";

const clockOf = (page: Page, side: string) => page.getByRole("timer", { name: `${side}’s clock` });

const setHidden = (page: Page, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

/** Leaves South to move with a minute, and time standing still until the test moves it on. */
async function begin(page: Page): Promise<void> {
  await page.clock.install();
  await openGame(page, { levels: [0, 0], names: ["Ama", "Kofi"], clock: { initial: 60, increment: 0 } });
  await sow(page, "A");
  await expect(page.locator(".stage-top .to-move")).toBeVisible();
  await expect(playablePits(page)).toHaveCount(6);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await page.keyboard.press("a");
  await runs(page, "South");
}

/** Effects wait for a frame, so each look gives them one. */
const runs = (page: Page, side: string) =>
  expect
    .poll(
      async () => {
        await page.clock.runFor(20);
        return page.locator('.clock[data-running="true"]').and(clockOf(page, side)).count();
      },
      { intervals: [30] },
    )
    .toBe(1);

test("two people get names and a clock, which a rematch swaps", async ({ page }) => {
  const long = "Nana Akosua Agyemang-Prempeh Ofori-Attah";
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/");
  await openOptions(page);
  await expect(page.getByLabel("South’s name")).toHaveCount(0);
  await page.getByRole("radio", { name: "Two people" }).check();
  await page.getByLabel("South’s name").fill(long);
  await page.getByLabel("North’s name").fill("<b>Kofi");
  await page.getByRole("radio", { name: "3+2" }).check();
  await expectAccessible(page);
  await button(page, "Play now").click();
  await sow(page, "A");
  await expect(page.locator(".stage-bottom")).toContainText(long);
  await expect(page.getByRole("timer")).toHaveText(["3:00", "3:00"]);
  await expectFits(page);
  await button(page, "More").click();
  expect(await downloaded(page.getByRole("button", { name: /Download/ }))).toContain('[North "<b>Kofi"]');
  await button(page, "More").click();
  await button(page, "Resign").click();
  await button(page, "South resigns").click();
  await expect(page.locator(".result dt")).toHaveText([long, "<b>Kofi"]);
  await page.locator(".result").getByRole("button", { name: "Rematch" }).click();
  await expect(page.locator(".stage-top")).toContainText(long);
  await expect(page.getByRole("timer")).toHaveText(["3:00", "3:00"]);
  await page.goto("/games");
  await expect(page.locator(".game-card").last()).toContainText(/Nana.*<b>Kofi.*3\+2/);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator("main")).toContainText("<b>Kofi", { timeout: 60_000 });
});

test("a hidden game stands still, a reload wins nothing back, and the flag falls", async ({ page }) => {
  await begin(page);
  await page.clock.runFor(5000);
  await setHidden(page, true);
  await expect(clockOf(page, "South")).toHaveAttribute("data-running", "false");
  await page.clock.runFor(3000);
  await setHidden(page, false);
  await expect(clockOf(page, "South")).toHaveText(/^0:5[45]$/);
  await page.clock.runFor(5000);
  await page.reload();
  await runs(page, "South");
  await expect(clockOf(page, "South")).toHaveText(/^0:(49|50)$/);
  await page.clock.runFor(45_000);
  await expect(clockOf(page, "South")).toHaveAttribute("data-low", "true");
  await page.clock.resume();
  await expect(page.locator(".result")).toContainText("North won");
  await expect(page.getByRole("timer")).toHaveText(["1:00", "0:00.0"]);
});

test("a second tab neither doubles the charge nor costs a move", async ({ page, context }) => {
  await begin(page);
  const other = await context.newPage();
  // It hears nothing of the first tab, so its move is for an old revision.
  await other.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await other.goto(page.url());
  await runs(other, "South");
  await page.clock.runFor(10_000);
  await setHidden(page, true);
  await expect(playablePits(other).first()).toBeVisible();
  await other.keyboard.press("b");
  await runs(other, "North");
  await expect(moveList(other)).toHaveCount(3);
  await expect(clockOf(other, "South")).toHaveText(/^0:4[89]$/);
});

test.describe("with animation", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a clock waits until the move before has been sown", async ({ page }) => {
    await begin(page);
    await page.keyboard.press("b");
    await page.clock.runFor(200);
    await expect(page.locator('.clock[data-running="true"]')).toHaveCount(0);
    await runs(page, "North");
    await expect(clockOf(page, "North")).toHaveText(/^(1:00|0:59)$/);
  });
});
