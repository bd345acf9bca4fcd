import { rmSync } from "node:fs";
import type { Page } from "@playwright/test";
import { test as base, button, expect, expectFits, moveList, playablePits, Server, sow } from "./fixtures";
import { TcpProxy } from "./proxy";

const test = base.extend<{ relay: TcpProxy }>({
  relay: async ({ server, consoleErrors }, use) => {
    const relay = new TcpProxy();
    relay.target = server.url;
    await relay.start();
    await use(relay);
    const unexpected = consoleErrors.filter((error) => !/^WebSocket connection|net::ERR_/.test(error));
    consoleErrors.splice(0, consoleErrors.length, ...unexpected);
    relay.close();
  },
});

const status = (page: Page) => page.locator(".stage-status");
const timed = { name: "", side: "south", level: 1, clock: { initial: 180, increment: 0 } };

async function open(page: Page, { url }: TcpProxy, kind: "room" | "game", data: object): Promise<void> {
  const response = await page.request.post(`${url}/api/${kind}s`, { data });
  await page.goto(`${url}/${kind}/${(await response.json()).id}`);
}

/** Leaves South to move, with the clock running and the page's time stopped. */
async function begin(page: Page, relay: TcpProxy): Promise<void> {
  await page.clock.install();
  await open(page, relay, "room", timed);
  await sow(page, "A");
  await expect(moveList(page)).toHaveCount(2);
  await expect(playablePits(page)).not.toHaveCount(0);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

test("a swallowed move is shown as unconfirmed, and sent on a new socket within 2 s", async ({ page, relay }) => {
  await begin(page, relay);
  relay.swallow();
  await sow(page, "C");
  await page.clock.runFor(200);
  const clocks = await page.getByRole("timer").allTextContents();
  await page.clock.runFor(1000);
  await expect(status(page)).toContainText("Your move is not confirmed yet.");
  await expect(page.getByText("Thinking…")).toHaveCount(0);
  await expect(page.getByRole("timer")).toHaveText(clocks);
  const replaced = page.waitForEvent("websocket");
  await page.clock.runFor(700);
  await replaced;
  await page.clock.resume();
  await expect(moveList(page)).toHaveCount(4);
});

test("out of reach the clocks stand still, and a lost resignation is reported", async ({ page, relay }) => {
  await begin(page, relay);
  relay.swallow();
  relay.deaf = true;
  await page.clock.resume();
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.clock.fastForward(3000);
  await expect(status(page)).toContainText("Reconnecting… That is not confirmed yet.");
  await expect(page.locator('.clock[data-stalled="true"][data-running="false"][data-low="false"]')).toHaveCount(2);
  const clocks = await page.getByRole("timer").allTextContents();
  await page.clock.fastForward(5000);
  await expect(page.getByRole("timer")).toHaveText(clocks);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(button(page, "More")).toBeVisible();
  await expectFits(page);
  relay.deaf = false;
  await page.clock.fastForward(9000);
  await expect(status(page)).toHaveText(/(?<!Reconnecting… )That did not reach the server/);
});

test("a request for the computer's move that hangs is made again", async ({ page, relay }) => {
  let replies = 0;
  await page.clock.install();
  await page.route("**/actions", (route) => {
    if (route.request().postDataJSON().type !== "reply" || replies++ > 0) return route.continue();
  });
  await open(page, relay, "game", { levels: [0, 1] });
  await sow(page, "A");
  await expect.poll(() => replies).toBe(1);
  await page.clock.fastForward(11_000);
  await expect(moveList(page)).toHaveCount(2);
});

test("a stream that hangs is begun again", async ({ page }) => {
  let asked = 0;
  await page.clock.install();
  await page.route("**/api/analysis", (route) => (asked++ > 0 ? route.continue() : undefined));
  await page.goto("/analysis?moves=A");
  await expect.poll(() => asked).toBe(1);
  const answer = page.waitForResponse("**/api/analysis");
  await page.clock.fastForward(11_000);
  expect((await answer).ok()).toBe(true);
});

test("a resignation made offline is still reported once the network is back", async ({ page, relay }) => {
  await open(page, relay, "game", { levels: [0, 1] });
  await sow(page, "A");
  await expect(moveList(page)).toHaveCount(2);
  await button(page, "Resign").click();
  await page.context().setOffline(true);
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(status(page)).toContainText("Reconnecting… That did not reach the server.");
  await page.context().setOffline(false);
  await expect(status(page)).not.toContainText("Reconnecting");
  await expect(status(page)).toContainText("That did not reach the server.");
});

test("behind a proxy that rewrites Host a room says what is wrong, and --public-url mends it", async ({
  page,
  relay,
}) => {
  const server = new Server();
  try {
    await server.start();
    Object.assign(relay, { target: server.url, rewritesHost: true });
    await open(page, relay, "room", { name: "" });
    await expect(page.getByText("live games cannot connect. Tell whoever runs this server.")).toBeVisible();
    await server.kill();
    await server.start("--public-url", relay.url);
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(page.url());
  } finally {
    await server.kill();
    rmSync(server.home, { recursive: true });
  }
});
