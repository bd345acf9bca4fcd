import { rmSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { FileHost } from "./file-host";
import { button, expectAccessible, moveList, openOptions, pit, Server, sow } from "./fixtures";

const test = base.extend<{ host: FileHost }>({
  host: async ({ context }, use) => {
    const [host, errors] = [new FileHost(), [] as string[]];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on(
      "console",
      (message) => /Security Policy|no message/.test(message.text()) && errors.push(message.text()),
    );
    await host.start();
    await use(host);
    host.stop();
    expect(errors).toEqual([]);
  },
});

const ready = (page: Page) => page.getByText("Ready for use offline", { exact: true });
const goHome = (page: Page) => page.locator(".brand").click();

async function beginGame(page: Page): Promise<void> {
  await button(page, "Play now").click();
  await sow(page, "C");
  await expect(moveList(page)).toHaveCount(2);
}

test("a game asked for at once waits for the core, and its address survives a reload", async ({ page, host }) => {
  let release = () => {};
  host.held = { names: /core-/, until: new Promise<void>((resolve) => (release = resolve)) };
  await page.goto(host.url);
  await button(page, "Play now").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "48"); // the last whole step before half way
  await expectAccessible(page);
  expect(host.times(/service-worker|network-/)).toBe(0);
  release();
  await sow(page, "C");
  await expect(moveList(page)).toHaveCount(2);
  expect(page.url()).toMatch(`${host.url}#/game/`);
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);
});

test("links are right in another tab, and what needs a server says so", async ({ page, context, host }) => {
  await page.goto(`${host.url}#/friends`);
  await expect(page.getByRole("heading", { name: "This needs a server" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Friends" })).toHaveCount(0);
  const link = page.getByRole("link", { name: "Puzzles" });
  const [tab] = await Promise.all([context.waitForEvent("page"), link.click({ modifiers: ["ControlOrMeta"] })]);
  await expect(pit(tab, "A")).toBeVisible();
  expect(tab.url()).toMatch(`${host.url}#/puzzles?id=`);
});

test("after one visit it plays with the host gone, at a level that needs the network", async ({ page, host }) => {
  await page.goto(host.url);
  await expect(ready(page)).toBeVisible();
  host.stop();
  await openOptions(page);
  await page.locator(".home-levels label").nth(5).click();
  await beginGame(page);
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);
  await page.goto(`${host.url}?from=friend#/learn`);
  await expect(page.locator(".course-card").first()).toBeVisible();
});

test("a download that is cut off is tried again, without the files that had arrived", async ({ page, host }) => {
  host.cut = /messages-fr/;
  await page.goto(host.url);
  await expect.poll(() => host.times(/messages-fr/)).toBeGreaterThan(1);
  await expect(ready(page)).toBeHidden();
  host.cut = undefined;
  await expect(ready(page)).toBeVisible();
  expect(host.times(/messages-ca/)).toBe(1);
});

test("a new version arrives whole, and waits while any tab has a game on", async ({ page, context, host }) => {
  await page.goto(host.url);
  await expect(ready(page)).toBeVisible();
  await beginGame(page);
  host.publish("Play now", "Play anew");
  host.cut = /messages-en/;
  const other = await context.newPage();
  const before = host.times(/messages-en/);
  await other.goto(host.url);
  await expect.poll(() => host.times(/messages-en/)).toBeGreaterThan(before);
  await expect(button(other, "Update")).toBeHidden();
  host.cut = undefined;
  await button(other, "Update").click();
  await expect(other.getByText("Close Oware’s other tabs first")).toBeVisible();
  await other.close();

  // The old messages are gone from the host, and the game still has them.
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);
  await goHome(page);
  await expect(button(page, "Play now")).toBeVisible();
  await button(page, "Update").click();
  await expect(button(page, "Play anew")).toBeVisible();
  await expect(page.getByText("2 moves")).toBeVisible();
});

test("under a server, a cached page gets one cookie, and lets go when the offline app is gone", async ({
  page,
  context,
}) => {
  const [offline, plain] = [new Server("worker"), new Server("server")];
  try {
    await offline.start();
    await page.goto(offline.url);
    await expect(ready(page)).toBeVisible();
    await page.goto("about:blank");
    await context.clearCookies();
    const given: Promise<string | null>[] = [];
    context.on("response", (response) => given.push(response.headerValue("set-cookie").catch(() => null)));
    const other = await context.newPage();
    for (const visit of await Promise.all([page, other].map((tab) => tab.goto(`${offline.url}friends`))))
      expect(visit?.fromServiceWorker()).toBe(true);
    await expect.poll(async () => (await Promise.all(given)).filter(Boolean).length).toBeGreaterThan(1);
    expect(new Set((await Promise.all(given)).filter(Boolean)).size).toBe(1);
    await other.close();
    await page.goto(`${offline.url}healthz`);
    await expect(page.getByText('"status":"ok"')).toBeVisible();

    await offline.kill();
    plain.url = offline.url;
    await plain.start();
    await page.goto(plain.url);
    await expect.poll(() => page.evaluate("navigator.serviceWorker.getRegistration().then(Boolean)")).toBe(false);
    expect((await page.reload())?.fromServiceWorker()).toBe(false);
    await expect.poll(() => page.evaluate("caches.keys()")).toEqual([]);
  } finally {
    for (const server of [offline, plain]) {
      await server.kill();
      rmSync(server.home, { recursive: true });
    }
  }
});
