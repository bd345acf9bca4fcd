import { gzipSync } from "node:zlib";
import { button, expect, expectAccessible, expectFits, openGame, pit, playablePits, test } from "./fixtures";

const phone = { width: 360, height: 640 };
const sideways = { width: 640, height: 360 };
const desktop = { width: 1440, height: 900 };

// Between them, these take every page through each language, size and theme.
const visitors = [
  { locale: "en-GB", viewport: desktop, colorScheme: "light", pit: "Pit" },
  { locale: "ca-ES", viewport: phone, colorScheme: "dark", pit: "Forat" },
  { locale: "fr-FR", viewport: sideways, colorScheme: "light", pit: "Trou" },
  { locale: "es-MX", viewport: desktop, colorScheme: "dark", pit: "Hoyo" },
  { locale: "pt-PT", viewport: phone, colorScheme: "light", pit: "Casa" },
] as const;

const boardPages = ["/learn/sowing", "/analysis", "/puzzles", "/review?moves=FfEa"];
const otherPages = ["/", "/friends", "/games", "/learn", "/rules", "/nowhere"];

for (const { pit: word, ...visitor } of visitors) {
  test.describe(visitor.locale, () => {
    test.use({ ...visitor, hasTouch: visitor.viewport !== desktop });

    test(`every page is accessible and fits ${visitor.viewport.width} pixels${visitor.locale === "ca-ES" ? "" : " @server"}`, async ({
      page,
    }) => {
      await openGame(page, { levels: [0, 1] });
      await expect(pit(page, "A")).toHaveAccessibleName(new RegExp(`^${word} A`));
      await (visitor.viewport === desktop ? pit(page, "A").click() : pit(page, "A").tap());
      await expect(pit(page, "A")).not.toHaveAccessibleName(/\b4\b/);
      await playablePits(page).first().waitFor();
      await expectFits(page);
      await expectAccessible(page);
      for (const path of [...boardPages, ...otherPages]) {
        // The analysis board keeps a request open, so its network is never idle.
        await page.goto(path, { waitUntil: boardPages.includes(path) ? "load" : "networkidle" });
        if (boardPages.includes(path)) await pit(page, "A").or(page.locator(".moments")).waitFor();
        await expect(page.locator("h1")).toHaveCount(1);
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), path).toBeLessThanOrEqual(
          0,
        );
        if (boardPages.includes(path)) await expectFits(page);
        await expectAccessible(page);
      }
    });
  });
}

test("the language switch is remembered, and reaches the server's sentences", async ({ page }) => {
  await openGame(page, { levels: [0, 0], position: "0-8-4-4-4-4-4-4-4-4-4-4-0-0-S" });
  await button(page, "Settings").click();
  await expectAccessible(page);
  await page.getByText("Català").click();
  await page.reload();
  await playablePits(page).first().waitFor();
  await pit(page, "A").click({ force: true });
  await expect(page.getByRole("status")).toContainText("buit");
});

test("the first page is under 150 KB gzipped @server", async ({ page }) => {
  const bodies: Promise<Buffer>[] = [];
  // Chromium may not keep a body that the page has read bit by bit, so each is fetched again.
  page.on("request", (request) => bodies.push(page.request.get(request.url()).then((response) => response.body())));
  await page.goto("/", { waitUntil: "networkidle" });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`The first page is ${Math.round(bytes / 1000)} KB gzipped.`);
  expect(bytes).toBeLessThan(150_000);
});
