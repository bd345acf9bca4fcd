// The core on the device: what is stored, and what happens when the server comes and goes.

import { rmSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { FileHost } from "./file-host";
import { button, downloaded, moveList, pit, playablePits, Server, sow } from "./fixtures";
import { storedDatabase } from "./stored";

const test = base.extend<{ host: FileHost; server: Server }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = new FileHost();
    await host.start();
    await use(host);
    host.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  server: async ({}, use) => {
    const server = new Server("worker");
    await server.start();
    await use(server);
    await server.kill();
    rmSync(server.home, { recursive: true });
  },
});

const ready = (page: Page) => expect(page.getByText("Ready for use offline", { exact: true })).toBeVisible();

async function playRound(page: Page, moves: number): Promise<void> {
  await playablePits(page).first().click();
  await expect(moveList(page)).toHaveCount(moves);
}

test("a game begun on the server goes on in a tunnel, and arrives once", async ({ page, server }) => {
  const api = `${server.url}/api/games`;
  const { id } = await (await page.request.post(api, { data: { levels: [0, 10] } })).json();
  await page.request.post(`${api}/${id}/actions`, { data: { type: "move", pit: 0, revision: 0 } });
  await page.goto(server.url);
  await ready(page);
  await page.getByRole("link", { name: /1 move/ }).click();
  await expect(moveList(page)).toHaveCount(2);

  await server.kill();
  await playRound(page, 4);
  await page.reload();
  await playRound(page, 6);
  await page.locator(".brand").click();
  await button(page, "Play now").click();
  await playRound(page, 2);

  await server.start();
  const lengths = async () =>
    (await (await page.request.get(api)).json()).games.map((game: { moveCount: number }) => game.moveCount).sort();
  await expect.poll(lengths, { timeout: 60_000 }).toEqual([2, 6]);
});

test("a move outlives a killed tab, and a second tab follows it", async ({ page, context, host }) => {
  await page.goto(host.url);
  await button(page, "Play now").click();
  await playRound(page, 2);
  const [other, url] = [await context.newPage(), page.url()];
  await other.goto(url);
  await playRound(other, 4);
  await expect(moveList(page)).toHaveCount(4);
  await other.close();
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => undefined);
  await crashed;
  const again = await context.newPage();
  await again.goto(url);
  await expect(moveList(again)).toHaveCount(4);
});

test("a full store refuses the move and says why, and a blocked one says so", async ({ page, context, host }) => {
  await page.goto(host.url);
  await button(page, "Play now").click();
  await playRound(page, 2);
  const [worker] = page.workers();
  await worker?.evaluate(`globalThis.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`);
  await playablePits(page).first().click();
  await expect(page.getByRole("main")).toContainText("This device has no room left");
  await expect(moveList(page)).toHaveCount(2);
  await worker?.evaluate("IDBObjectStore.prototype.put = put");
  await playRound(page, 4);

  const blocked = await context.newPage();
  await blocked.goto(host.url);
  await expect.poll(() => blocked.workers().length).toBe(1);
  await blocked.workers()[0]?.evaluate(`IDBDatabase.prototype.transaction = () => {
    throw new DOMException("", "SecurityError") }`);
  await button(blocked, "Play now").click();
  await expect(blocked.getByRole("main")).toContainText("does not let Oware keep games");
});

test("a database of version 1 opens", async ({ page, host }) => {
  await page.route(host.url, (route) => route.fulfill({ contentType: "text/html", body: "" }), { times: 1 });
  await page.goto(host.url);
  await page.evaluate(storedDatabase);
  await page.goto(`${host.url}?again#/game/aaaaaaaaaaaaaaaa`);
  await expect(moveList(page)).toHaveCount(3);
  await expect(page.getByRole("region", { name: /Ama/ })).toContainText("2:52");
  await page.goto(`${host.url}?again#/games?moves=F&kind=all`);
  await expect(page.locator(".found li")).toHaveText([/A trap|Kofi/, /A trap|Kofi/]);
});

test("with no network it hints, knows endgames, reviews and saves, in another language", async ({ page, host }) => {
  await page.goto(host.url);
  await ready(page);
  host.stop();
  await page.goto(`${host.url}#/analysis?position=1-0-1-0-0-1-1-0-0-1-0-3-20-20-S&moves=`);
  await expect(page.getByRole("main")).toContainText(/table/i, { timeout: 60_000 });
  await page.locator(".brand").click();
  await button(page, "Play now").click();
  await button(page, "Hint").click();
  await expect(button(page, "Which pit?").or(page.locator(".board-stroke"))).toBeVisible();
  await sow(page, "A");
  await expect(moveList(page)).toHaveCount(2);
  expect(await downloaded(button(page, "Download OGN"))).toContain("1. A ");
  await page.goto(`${host.url}#/review?moves=FfEa`);
  await expect(page.getByRole("slider")).toBeVisible();
  await page.evaluate(`localStorage.setItem("oware.settings.v1", '{"language":"ca"}')`);
  await page.goto(`${host.url}?ca#/learn/sowing`);
  await expect(pit(page, "A")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("forat");
});
