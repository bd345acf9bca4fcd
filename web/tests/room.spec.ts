import type { Page, WebSocketRoute } from "@playwright/test";
import {
  test as base,
  button,
  expect,
  expectAccessible,
  expectFits,
  moveList,
  pit,
  playablePits,
  sow,
} from "./fixtures";

const test = base.extend<{ guest: Page; watcher: Page }>({
  guest: async ({ visitor }, use) => use(await visitor(360, 640)),
  watcher: async ({ visitor }, use) => use(await visitor(1280, 800)),
});

/** Makes a room with the given fields of RoomSetup, and opens it as South. */
async function openRoom(page: Page, room: object): Promise<string> {
  const response = await page.request.post("/api/rooms", {
    data: { side: "south", rules: "abapa", name: "", ...room },
  });
  const path = `/room/${(await response.json()).id}`;
  await page.goto(path);
  return path;
}

async function accept(guest: Page, path: string): Promise<void> {
  await guest.goto(path);
  await button(guest, "Accept").click();
}

/** Plays by key, South and North in turn. */
async function playOut(south: Page, north: Page, moves: string): Promise<void> {
  for (const letter of moves) {
    const page = letter === letter.toUpperCase() ? south : north;
    await expect(pit(page, letter)).toHaveAttribute("aria-disabled", "false");
    await page.keyboard.press(letter.toLowerCase());
  }
}

const status = (page: Page) => page.locator(".stage-status");
const result = (page: Page) => page.getByRole("region", { name: "Result" });

test("two players and a watcher see a whole game, and a rematch", async ({ page, guest, watcher }) => {
  const names = ["<img src=x onerror=alert(1)>", "</bdi><b>Ama</b> &amp; a long, long name"] as const;
  const path = await openRoom(page, { name: names[0], clock: { initial: 900, increment: 5 } });
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(page.url());
  await expect(page.getByText("To let phones in")).toBeVisible();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  await expectAccessible(page);

  await watcher.goto(path);
  await button(watcher, "Just watch").click();
  await guest.goto(path);
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText(`${names[0]} invites you to play`);
  await expectAccessible(guest);
  await guest.getByLabel("Your name").fill(names[1]);
  await button(guest, "Accept").click();
  await expect(watcher.locator(".player-name strong")).toHaveText([names[1], names[0]]);
  await expect(status(watcher)).not.toContainText("taken the seat");
  await expect(page.getByText("1 watcher")).toBeVisible();
  await expect(playablePits(watcher)).toHaveCount(0);
  await expect(page.locator('main a[href^="/analysis"]')).toHaveCount(0);

  await playOut(page, guest, "A");
  await button(page, "Take back").click();
  await expect(status(guest)).toContainText("South asks to take back a move.");
  await expectFits(guest);
  await expectAccessible(guest);
  await button(guest, "Decline").click();
  await expect(status(page)).toContainText("Your offer was declined.");
  await button(page, "Take back").click();
  await button(guest, "Accept").click();
  await expect(moveList(watcher)).toHaveCount(0);

  const moves = "DaFcAdBeAfAaFaCaDeBbCeFfEaBeEcFbCcF";
  await playOut(page, guest, moves);
  for (const each of [page, guest, watcher]) await expect(result(each)).toContainText(names[1]);
  await expect(moveList(watcher)).toHaveCount(moves.length);
  await expect(result(watcher).getByRole("link", { name: "Review" })).toHaveAttribute("href", new RegExp(`=${moves}$`));
  await expectAccessible(watcher);

  await result(page).getByRole("button", { name: "Rematch" }).click();
  await result(guest).getByRole("button", { name: "Accept" }).click();
  await expect(playablePits(guest)).toHaveCount(6);
  await expect(page).toHaveURL(guest.url());
  await watcher.getByRole("link", { name: "Watch the rematch" }).click();
  await expect(watcher.locator(".player-name strong")).toHaveText(names);
  await page.goBack();
  await expect(page.getByRole("link", { name: "To the rematch" })).toBeVisible();
  await expect(page).toHaveURL(path);
});

test("a link is copied with no clipboard API, and a latecomer is told of the seat", async ({
  page,
  guest,
  watcher,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  const path = await openRoom(page, {});
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  await watcher.goto(path);
  await watcher.getByLabel("Your name").fill("Kofi");
  await accept(guest, path);
  await expect(status(watcher)).toContainText("Somebody else has taken the seat.");
});

test("a game stopped by consent is reviewed under its players' names", async ({ page, guest }) => {
  const name = "W".repeat(40);
  await accept(guest, await openRoom(page, { name }));
  await playOut(page, guest, "Aa");
  await button(page, "Offer to stop").click();
  await button(guest, "Accept").click();
  await expect(result(page)).toContainText("The players agreed to stop.");
  await result(guest).getByRole("link", { name: "Review" }).click();
  await expect(guest.getByRole("columnheader")).toHaveText([name, "North"]);
  await expect(guest.getByRole("columnheader", { name: "North" })).toBeInViewport({ ratio: 1 });
  await expectFits(guest);
});

test("an offer withdrawn in one tab is not called declined in another", async ({ page, guest }) => {
  await accept(guest, await openRoom(page, {}));
  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(page, "Offer to stop").click();
  await expect(button(second, "Withdraw")).toBeVisible();
  await button(page, "Withdraw").click();
  await expect(button(second, "Withdraw")).toHaveCount(0);
  await expect(status(second)).toContainText("Your move.");

  await button(page, "Offer to stop").click();
  await button(guest, "Decline").click();
  for (const tab of [page, second]) await expect(status(tab)).toContainText("Your offer was declined.");
});

test("a flag falls", async ({ page, guest }) => {
  await accept(guest, await openRoom(page, { clock: { initial: 2, increment: 0 } }));
  await playOut(page, guest, "Aa");
  await expect(result(page)).toContainText("You lost");
  await expect(result(guest)).toContainText("South ran out of time.");
  await expect(guest.getByRole("timer")).toHaveText(["0:00.0", "0:02.0"]);
});

test("a move made while the server is down is played once it is back", async ({
  page,
  guest,
  server,
  consoleErrors,
}) => {
  await accept(guest, await openRoom(page, {}));
  await playOut(page, guest, "Aa");
  await expect(playablePits(page)).not.toHaveCount(0);
  await server.kill();
  await expect(status(page)).toContainText("Reconnecting");
  await sow(page, "C");
  await server.start();
  await playOut(page, guest, "b");
  await expect(moveList(page)).toHaveText([/A/, /a/, /C/, /b/]);
  await expect(status(page)).not.toContainText("Reconnecting");

  await guest.close();
  await expect(status(page)).toContainText("North is away.");
  await expect(page.getByRole("region", { name: "North" })).toContainText(/Away · 4:\d\d/);
  const unexpected = consoleErrors.filter((error) => !/^WebSocket connection|ERR_CONNECTION_RE(FUSED|SET)/.test(error));
  consoleErrors.splice(0, consoleErrors.length, ...unexpected);
});

test("a phone that loses its network says so at once, and catches up", async ({ page, guest, consoleErrors }) => {
  await accept(guest, await openRoom(page, {}));
  await playOut(page, guest, "A");
  await expect(playablePits(guest)).toHaveCount(6);
  await guest.context().setOffline(true);
  await expect(status(guest)).toContainText("Reconnecting");
  await sow(guest, "a");
  await guest.context().setOffline(false);
  await expect(moveList(page)).toHaveText([/A/, /a/]);
  const unexpected = consoleErrors.filter((error) => !/^WebSocket connection|ERR_INTERNET_DISCONNECTED/.test(error));
  consoleErrors.splice(0, consoleErrors.length, ...unexpected);
});

test("a socket that falls silent is replaced, and its lost move sent again", async ({ page }) => {
  const sockets: WebSocketRoute[] = [];
  await page.clock.install();
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer();
    if (sockets.push(socket) === 1) socket.onMessage(() => {});
  });
  await openRoom(page, { level: 1, clock: { initial: 180, increment: 2 } });
  await sow(page, "A");
  await page.clock.fastForward(26_000);
  await expect(moveList(page)).toHaveCount(2);
  expect(sockets).toHaveLength(2);
});

test("a move waits on the board while the server cannot store, and is sent until it is taken", async ({ page }) => {
  let [failing, refused] = [true, 0];
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((text) => socket.send(JSON.stringify({ ...JSON.parse(String(text)), paused: failing })));
    socket.onMessage((command) => {
      if (!failing) return server.send(command);
      refused++;
      socket.send(JSON.stringify({ type: "refusal", code: "not-saved", message: "Not saved.", final: false }));
    });
  });
  await openRoom(page, { level: 1, clock: { initial: 180, increment: 2 } });
  await expect(status(page)).toContainText("A short pause");
  await sow(page, "A");
  await expect.poll(() => refused).toBeGreaterThan(1);
  await expect(moveList(page)).toHaveText([/A/]);
  await expect(status(page)).toContainText("A short pause");
  failing = false;
  await expect(moveList(page)).toHaveCount(2);
  await expect(status(page)).not.toContainText("A short pause");
});

test("a cancelled invitation says so", async ({ page, guest }) => {
  await guest.goto(await openRoom(page, {}));
  await expect(button(guest, "Accept")).toBeVisible();
  await button(page, "Cancel the game").click();
  await expect(page).toHaveURL("/friends");
  await expect(guest.getByText("The game was cancelled")).toBeVisible();
});

test("a game whose maker has left is called off, and nobody keeps it", async ({ page, guest }) => {
  const path = await openRoom(page, {});
  await page.goto("/");
  await accept(guest, path);
  await expect(status(guest)).toContainText("South is away. You can wait, or call off the game.");
  await page.goto(path);
  await playOut(page, guest, "A");
  await expect(playablePits(guest)).toHaveCount(6);
  await button(guest, "Call off").click();
  await guest.getByRole("dialog").getByRole("button", { name: "Call off" }).click();
  for (const each of [page, guest]) {
    await expect(each.getByRole("heading", { name: "The game was called off" })).toBeVisible();
    expect((await (await each.request.get("/api/games")).json()).games).toEqual([]);
  }
});

test("a player who leaves during a rematch offer is shown as away", async ({ page, guest }) => {
  await accept(guest, await openRoom(page, { clock: { initial: 1, increment: 0 } }));
  await playOut(page, guest, "Aa");
  await result(page).getByRole("button", { name: "Rematch" }).click();
  await guest.close();
  await expect(page.getByRole("region", { name: "North" })).toContainText("Away");
});

for (const [why, fields] of [
  ["North’s clock ran out.", { left: [5000, 0] }],
  ["North had left the game.", { claimIn: [null, 0] }],
] as const) {
  test(`a win by majority says why the game stopped: ${why}`, async ({ page }) => {
    await page.routeWebSocket(/socket/, (socket) =>
      socket.connectToServer().onMessage((text) => {
        const room = JSON.parse(String(text));
        const outcome = { ...room.outcome, ending: "majority", winner: "south", reason: "A majority." };
        socket.send(room.step > 0 ? JSON.stringify({ ...room, ...fields, outcome, stage: "over" }) : text);
      }),
    );
    await openRoom(page, { level: 1, clock: { initial: 180, increment: 2 } });
    await sow(page, "A");
    await expect(result(page)).toContainText(`${why} A majority.`);
  });
}
