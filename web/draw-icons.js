// Draws the icons that phones want from src/icon.svg. After changing that: node draw-icons.js /usr/bin/chromium
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";

const art = readFileSync("src/icon.svg", "utf8");
/** A phone cuts its own shape out of these, so the wood runs to the edges and the pit keeps clear of them. */
const bleeding = (margin) =>
  art
    .replace("0 0 32 32", `${-margin} ${-margin} ${32 + 2 * margin} ${32 + 2 * margin}`)
    .replace(/width="32" height="32" rx="9"/, 'x="-16" y="-16" width="64" height="64"');

const browser = await chromium.launch({ executablePath: process.argv[2] });
for (const [name, size, svg] of [
  ["icon-192", 192, art],
  ["icon-512", 512, art],
  ["icon-maskable", 512, bleeding(3)],
  ["icon-apple", 180, bleeding(0)],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  await page.screenshot({ path: `src/icons/${name}.png`, omitBackground: true });
}
await browser.close();
