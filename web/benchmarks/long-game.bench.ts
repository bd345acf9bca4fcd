// What one move costs the page late in a long game, against early in the same game.

import type { APIRequestContext, Page } from "@playwright/test";
import { button, test } from "../tests/fixtures";

const rules = "traditional";
const [early, late] = [50, 500];
const [warmUp, samples] = [6, 20];

interface Choice {
  account: { letter: string; harvest: unknown[]; repeats: boolean; outcome: { winner: string | null } } | null;
}

/** Always the same game: the first line found in which nothing repeats and nobody has won, harvests tried last. */
async function longGame(api: APIRequestContext, moves = ""): Promise<string | undefined> {
  if (moves.length > late + warmUp + samples) return moves;
  const { now } = await (await api.post("/api/line", { data: { rules, moves } })).json();
  const open = (now.options as Choice[]).flatMap(({ account: a }) => (a && !a.repeats && !a.outcome.winner ? [a] : []));
  for (const { letter } of open.sort((a, b) => a.harvest.length - b.harvest.length)) {
    const found = await longGame(api, moves + letter);
    if (found) return found;
  }
  return undefined;
}

const pitOf = (letter: string) => "ABCDEFabcdef".indexOf(letter);

/** Each opens the game after some moves, and returns the pages that play South and North. */
const places: Record<string, (page: Page, guest: Page, played: string) => Promise<[Page, Page]>> = {
  async "plain game"(page, _, played) {
    let game = await (await page.request.post("/api/games", { data: { rules, levels: [0, 0] } })).json();
    for (const letter of played) {
      const data = { type: "move", pit: pitOf(letter), revision: game.revision };
      game = await (await page.request.post(`/api/games/${game.id}/actions`, { data })).json();
    }
    await page.goto(`/game/${game.id}`);
    return [page, page];
  },
  async room(page, guest, played) {
    const { id } = await (await page.request.post("/api/rooms", { data: { rules, side: "south", name: "" } })).json();
    await guest.goto(`/room/${id}`);
    await button(guest, "Accept").click();
    await guest.locator(".board-pit").first().waitFor();
    const players: [Page, Page] = [page, guest];
    await Promise.all(players.map((player) => playBySocket(player, id, [...played].map(pitOf))));
    for (const player of players) await player.goto(`/room/${id}`);
    return players;
  },
  async "analysis board"(page, _, played) {
    await page.addInitScript(`localStorage.setItem("oware.analysis.v1", '{"engine":false}')`);
    await page.goto(`/analysis?rules=${rules}&moves=${played}`);
    return [page, page];
  },
};

/** Plays a seat's share of some moves with no board, within the pace that the server allows. */
async function playBySocket(page: Page, id: string, pits: number[]): Promise<void> {
  await page.goto("/rules");
  await page.evaluate(
    ({ id, pits }) =>
      new Promise<void>((done) => {
        const socket = new WebSocket(`ws://${location.host}/api/rooms/${id}/socket`);
        socket.onmessage = ({ data }) => {
          const { type, kept, moves, options, step } = JSON.parse(data);
          if (type !== "room") return;
          const pit = pits[kept + moves.length];
          if (pit === undefined) done();
          else if (options) setTimeout(() => socket.send(JSON.stringify({ type: "move", pit, step })), 30);
        };
      }),
    { id, pits },
  );
}

/** Counts the bytes of a page's bodies and frames, both ways, and the milliseconds of its main thread's work. */
async function meter(page: Page): Promise<() => Promise<{ bytes: number; work: number }>> {
  const chromium = await page.context().newCDPSession(page);
  let bytes = 0;
  chromium.on("Network.requestWillBeSent", ({ request }) => (bytes += request.postData?.length ?? 0));
  chromium.on("Network.dataReceived", ({ dataLength }) => (bytes += dataLength));
  chromium.on("Network.webSocketFrameSent", ({ response }) => (bytes += response.payloadData.length));
  chromium.on("Network.webSocketFrameReceived", ({ response }) => (bytes += response.payloadData.length));
  await chromium.send("Network.enable");
  await chromium.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await chromium.send("Performance.getMetrics");
    return { bytes, work: 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN) };
  };
}

const ready = (page: Page, letter: string) =>
  page.waitForFunction((pit) => document.querySelector(pit), `[data-pit="${letter}"][aria-disabled="false"]`);

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

let game: string | undefined;

for (const [place, open] of Object.entries(places)) {
  test(place, async ({ browser, request }) => {
    game ??= await longGame(request);
    if (!game) throw new Error("no game is long enough");
    const costs = [];
    for (const from of [early, late]) {
      const [page, guest] = [await browser.newPage(), await browser.newPage()];
      const read = await meter(page);
      const players = await open(page, guest, game.slice(0, from));
      const moverAt = (ply: number) => players[ply % 2] as Page;
      const moves = [];
      await ready(page, game.charAt(from));
      for (let ply = from; ply < from + warmUp + samples; ply++) {
        const [before, start] = [await read(), performance.now()];
        await moverAt(ply).keyboard.press(game.charAt(ply).toLowerCase());
        await ready(moverAt(ply + 1), game.charAt(ply + 1));
        const wait = performance.now() - start;
        // Whatever the move leaves for the page to do is its cost too.
        await page.waitForTimeout(100);
        const after = await read();
        moves.push({ bytes: after.bytes - before.bytes, work: after.work - before.work, wait });
      }
      const timed = moves.slice(warmUp);
      const mean = (what: "bytes" | "work") => timed.reduce((sum, move) => sum + move[what], 0) / samples;
      costs.push({ KB: mean("bytes") / 1000, "work, ms": mean("work"), "wait, ms": median(timed.map((m) => m.wait)) });
      await Promise.all([page.close(), guest.close()]);
    }
    const [first, second] = costs as [Record<string, number>, Record<string, number>];
    for (const [what, cost] of Object.entries(first)) {
      const later = second[what] as number;
      const figures = `${cost.toFixed(1)} at ${early} moves, ${later.toFixed(1)} at ${late}`;
      console.log(`${place}, ${what}: ${figures} (${(later / cost).toFixed(2)}×)`);
    }
  });
}
