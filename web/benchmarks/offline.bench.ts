// What the static site costs a slow phone. It reads /proc, and so needs Linux.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { type Browser, expect, type Page, test } from "@playwright/test";
import { FileHost } from "../tests/file-host";
import { button, openOptions } from "../tests/fixtures";

const [bytesPerMs, roundTripMs, slowdown] = [200, 150, 4];
const patience = { timeout: 60_000 };

test.use({ viewport: { width: 390, height: 844 }, actionTimeout: patience.timeout });

let host: FileHost;
test.beforeEach(async () => {
  host = new FileHost();
  await host.start();
});
test.afterEach(() => host.stop());

/** The processes in which this browser runs pages and their workers. */
async function renderers(browser: Browser): Promise<number[]> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
}

/** Chromium's own throttle does not reach a worker, so the processes are stopped for three quarters of the time. */
async function slowed<T>(browser: Browser, work: () => Promise<T>): Promise<T> {
  let [ids, working] = [await renderers(browser), true];
  const signal = (name: string) => {
    for (const id of ids) {
      try {
        process.kill(id, name);
      } catch {} // it has ended
    }
  };
  // Asking for the processes keeps a core busy, so it must not be done in each of their turns.
  const watch = (async () => {
    for (; working; await sleep(100)) ids = await renderers(browser);
  })();
  const throttle = (async () => {
    for (let owed = 0; working; ) {
      const start = performance.now();
      await sleep(3);
      signal("SIGSTOP");
      const stopped = performance.now();
      owed += (slowdown - 1) * (stopped - start);
      await sleep(Math.max(0, owed));
      signal("SIGCONT");
      owed -= performance.now() - stopped;
    }
  })();
  return work().finally(() => {
    working = false;
    return Promise.all([watch, throttle]);
  });
}

async function seconds(work: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

const until = (page: Page, selector: string) =>
  page.waitForFunction((selector) => document.querySelector(selector), selector, { ...patience, polling: 20 });
const playable = '[data-pit][aria-disabled="false"]';
// Playwright's own checks before a click would be slowed too, and counted.
const sowFirstPit = `document.querySelector('${playable}').click()`;
const answered = `body:has(.board-ring[data-kind="last"]) ${playable}`;
const ready = (page: Page) => until(page, '.offline-line [data-ready="true"]');

test("the slowing itself", async ({ page, browser }) => {
  const count = () =>
    page.evaluate<number>("{ let n = 0; for (const end = Date.now() + 1000; Date.now() < end; ) n++; n }");
  await count();
  console.log(`A busy loop is slowed ${((await count()) / (await slowed(browser, count))).toFixed(1)} times`);
});

test("size", () => {
  const sizes = [...host.files].map(([name, file]) => [name, Math.min(file.length, gzipSync(file).length)] as const);
  const large = sizes
    .filter(([, size]) => size > 50_000)
    .map(([name, size]) => `${name} ${Math.round(size / 1000)} kB`);
  console.log(`${(sizes.reduce((sum, [, size]) => sum + size, 0) / 1e6).toFixed(2)} MB gzipped: ${large.join(", ")}`);
});

test("a first visit, opening it again offline, and level 10", async ({ page, browser }) => {
  let freeAt = 0;
  host.pace = (bytes) => {
    if (bytes === 0) return sleep(roundTripMs);
    freeAt = Math.max(freeAt, performance.now() - 5) + bytes / bytesPerMs;
    return sleep(freeAt - performance.now());
  };
  const first = await slowed(browser, () =>
    seconds(async () => {
      await page.goto(host.url, { waitUntil: "commit" });
      await button(page, "Play now").click();
      await until(page, playable);
      await page.evaluate(sowFirstPit);
      await until(page, '.board-label [data-empty="true"]');
    }),
  );
  const answer = await slowed(browser, () => seconds(() => until(page, answered)));
  console.log(`First visit to the first move: ${first}, and level 2's answer ${answer} later`);
  const game = page.url();
  host.pace = undefined;
  await page.locator(".brand").click();
  await ready(page);
  host.stop();
  // The page times this itself, from the start of its navigation, since Playwright's polling would be slowed too.
  await page.addInitScript(`new MutationObserver((_, watch) => document.querySelector('${playable}') &&
    (watch.disconnect(), console.log(performance.now()))).observe(document, { subtree: true, childList: true, attributes: true })`);
  for (let round = 0; round < 3; round++) {
    await page.goto("about:blank");
    await sleep(1000);
    const said = page.waitForEvent("console", (message) => message.type() === "log");
    const [ms] = await slowed(browser, () => Promise.all([said, page.goto(game, { waitUntil: "commit" })]));
    console.log(`Offline, to a board that can be played: ${(Number(ms.text()) / 1000).toFixed(1)} s`);
  }

  await page.locator(".brand").click();
  await openOptions(page);
  await page.locator(".home-levels label").last().click();
  await button(page, "Play now").click();
  const times: string[] = [];
  for (let round = 0; round < 6; round++) {
    await until(page, playable);
    await page.evaluate(sowFirstPit);
    await until(page, `body:not(:has(${playable}))`);
    times.push(await slowed(browser, () => seconds(() => until(page, playable))));
  }
  console.log(`Level 10's answers: ${times.join(", ")}`);
});

const processorMs = (ids: number[]) =>
  ids.reduce((sum, id) => {
    const [user = 0, system = 0] =
      readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11, 13) ?? [];
    return sum + 10 * (Number(user) + Number(system));
  }, 0);

const residentMB = (id: number) =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1000;
const ownMB = (id: number) => Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1000;

/** A hundred moves between levels 6 and 7. */
const hundred = "BfAdEfCeCfDfBcAeBbBdDaBdCfCbBcAeBdEcCbAcEeDbBcCaDbEdFfEdFeAfAaCbDcEdFaBeEbDfAcCdEeDfFbBcAaEdCbDeEfBc";

test("a review, leaving a search, and memory", async ({ page, browser }) => {
  await page.goto(host.url);
  await ready(page);
  let early = "";
  const whole = await seconds(async () => {
    early = await seconds(async () => {
      await page.goto(`${host.url}#/review?rules=traditional&moves=${hundred}`);
      await until(page, ".review-early");
    });
    await until(page, ".graph-side");
  });
  console.log(`A review of ${hundred.length} moves: the first fault after ${early}, and all after ${whole}`);

  await page.goto(`${host.url}#/analysis?moves=AaBbCc`);
  await expect(page.locator(".pit-score").first()).toBeVisible();
  await sleep(3000);
  const ids = await renderers(browser);
  const spent = async (ms: number) => -processorMs(ids) + (await sleep(ms).then(() => processorMs(ids)));
  const searching = await spent(1000);
  await page.evaluate(`location.hash = "#/games"`);
  await sleep(200);
  console.log(
    `Processor time: ${searching} ms in a second of analysis, ${await spent(1000)} ms in the second from 200 ms after leaving it`,
  );
  await sleep(10_000);
  console.log(`Idle: ${await spent(10_000)} ms in ten seconds`);
  console.log(
    `Memory: ${Math.max(...ids.map(ownMB)).toFixed(0)} MB of its own, and at most ${Math.max(...ids.map(residentMB)).toFixed(0)} MB with Chromium's shared code`,
  );
});
