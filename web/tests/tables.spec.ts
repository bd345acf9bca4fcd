import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";

/** Turns over a bit of the largest table that the device keeps, and returns that byte as it was. */
const damage = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<number | undefined>((resolve) => {
        const [name, place] = ["abapa-12.otb.v1", 1000];
        const opening = indexedDB.open("oware");
        opening.onsuccess = () => {
          const change = opening.result.transaction("made", "readwrite");
          const reading = change.objectStore("made").get(name);
          reading.onsuccess = () => {
            const table: Uint8Array = reading.result;
            const was = table[place];
            table[place] = (was ?? 0) ^ 1;
            change.objectStore("made").put(table, name);
            change.oncomplete = () => resolve(was);
          };
        };
      }),
  );

test("the device solves an endgame's tables, keeps them, and mends a damaged one", async ({ page, side }) => {
  test.skip(side !== "worker", "a server has tables of its own");
  const value = page.getByRole("region", { name: "Best lines" }).getByText("≈28–20");
  await page.goto("/analysis?position=0-0-0-1-0-1-0-0-0-1-2-3-20-20-S");
  await expect(value).toBeVisible({ timeout: 60_000 });
  const whole = await damage(page);
  await page.reload();
  await expect(value).toBeVisible({ timeout: 60_000 });
  expect(await damage(page)).toBe(whole);
});
