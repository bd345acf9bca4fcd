import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { type Driver, deadEnd, type Launch } from "./browsers/driver";
import { firefox } from "./browsers/firefox";
import { webkit } from "./browsers/webkit";
import { FileHost } from "./file-host";
import { Server } from "./fixtures";

const touring = (launch: Launch) =>
  base.extend<{ server: Server; driver: Driver }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    server: async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.kill();
      rmSync(server.home, { recursive: true });
    },
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    driver: async ({}, use) => {
      const home = mkdtempSync(join(tmpdir(), "oware-browser-"));
      const proxy = await deadEnd();
      const driver = await launch(home, proxy.port);
      await use(driver);
      await driver.close();
      await proxy.close();
      rmSync(home, { recursive: true, maxRetries: 5 });
    },
  });

/** On a busy machine with no graphics card, WebKit can be very slow to draw its first frame. */
const patienceMs = 45_000;

function actions(driver: Driver) {
  /** A read may fail while one page gives way to the next. */
  const holds = (expression: string) =>
    expect(async () => expect(await driver.read(`Boolean(${expression})`), expression).toBe(true)).toPass({
      timeout: patienceMs,
      intervals: [100],
    });
  const see = (selector: string) => holds(`${first(selector)}?.getBoundingClientRect().width`);
  /** The app drops a tap on what has only just appeared, so this taps until the outcome shows. */
  const press = async (selector: string, outcome: string) => {
    await see(selector);
    await expect(async () => {
      if (!(await driver.read(`Boolean(${first(outcome)})`))) await driver.click(selector);
      expect(await driver.read(`Boolean(${first(outcome)})`), outcome).toBe(true);
    }).toPass({ timeout: patienceMs, intervals: [400] });
  };
  return { holds, see, press };
}

const first = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
const playable = '[data-pit][aria-disabled="false"]';
const emptied = '.board-label [data-empty="true"]';
const fits = "document.documentElement.scrollWidth <= innerWidth";

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  touring(launch)(`a short tour in ${name}`, async ({ server, driver }) => {
    const { holds, see, press } = actions(driver);
    const visit = (path: string) => driver.open(new URL(path, server.url).href);
    async function playAndBeAnswered() {
      await see(playable);
      await holds(`${first(playable)}.offsetWidth >= 44 && ${fits}`);
      await press(playable, emptied);
      await holds(`${first(playable)} && ${first('.board-ring[data-kind="last"]')}`);
    }

    await base.step("a game against the computer", async () => {
      await visit("/");
      await press(".home-start .button", ".board");
      await playAndBeAnswered();
    });
    await base.step("a dialog covers the page", async () => {
      await press("header button", "dialog[open]");
      await holds(`getComputedStyle(${first("dialog")}).backgroundColor.startsWith("rgb(")`);
    });
    await base.step("a game with a clock, over a socket", async () => {
      const body = JSON.stringify({ name: "", level: 1, side: "south", clock: { initial: 180, increment: 2 } });
      const request = JSON.stringify({ method: "POST", headers: { "Content-Type": "application/json" }, body });
      await visit(
        `/room/${await driver.read(`fetch("/api/rooms", ${request}).then((r) => r.json()).then((r) => r.id)`)}`,
      );
      await playAndBeAnswered();
    });
    for (const [path, sign] of Object.entries({
      "/games": ".game-card .board-seed",
      "/learn/sowing": playable,
      "/puzzles": playable,
      "/analysis": ".pit-score",
      "/review?moves=FfEa": ".graph-side",
    })) {
      await base.step(path, async () => {
        await visit(path);
        await see(sign);
        await holds(fits);
      });
    }

    await base.step("the static site, with its host gone", async () => {
      const host = new FileHost();
      await host.start();
      try {
        await driver.open(host.url);
        await see('.offline-line [data-ready="true"]');
      } finally {
        host.stop();
      }
      await driver.open(`${host.url}?offline`);
      await press(".home-options", ".home-levels");
      await press(".home-levels label:nth-of-type(6)", ".home-levels label:nth-of-type(6) :checked");
      await press(".home-start .button", ".board");
      await playAndBeAnswered();
      await driver.open(`${host.url}?again#/games`);
      await see(".game-card .board-seed");
      await driver.open(`${host.url}?review#/review?moves=FfEa`);
      await see(".graph-side");
    });
  });
}
