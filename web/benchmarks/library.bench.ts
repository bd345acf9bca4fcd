// What a library of 10,000 games costs on the static site, from a call leaving the page to its end coming back.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { FileHost } from "../tests/file-host";

const [different, copies] = [500, 20];

/** Games between two low levels, each at many events. */
function tenThousandGames(): string {
  const folder = process.env.OWARE_PROGRAMS ?? "";
  const records = join(folder, "games.ogn");
  const match = `match self self --games ${different} --seed 1 --first-option Level=2 --second-option Level=3`;
  execFileSync(join(folder, "server"), [...match.split(" "), "--records", records], { stdio: "ignore" });
  const games = readFileSync(records, "utf8");
  return Array.from({ length: copies }, (_, n) => games.replace(/\[Event ".*"\]/g, `[Event "Open ${n}"]`)).join("\n");
}

/** Calls the page's own worker, and gives the milliseconds and the answer. */
const timed = (page: Page, name: string, request: object, file?: string) =>
  page.evaluate(
    ([name, request, file]) =>
      new Promise<{ ms: number; answer: Record<string, unknown> }>((resolve, reject) => {
        const { core } = globalThis as unknown as { core: Worker };
        const [id, start] = [-Math.random(), performance.now()];
        let answer = {};
        core.addEventListener("message", ({ data }) => {
          if (data.id !== id) return;
          if (data.type === "part") answer = JSON.parse(data.text);
          else if (data.refusal) reject(new Error(data.refusal.message));
          else resolve({ ms: Math.round(performance.now() - start), answer });
        });
        core.postMessage({ type: "call", id, name, request: file ? { file: new Blob([file]) } : request });
      }),
    [name, request, file] as const,
  );

test("library", async ({ page }) => {
  const host = new FileHost();
  await host.start();
  await page.addInitScript(
    "Worker = class extends Worker { constructor(...given) { super(...given); globalThis.core = this } }",
  );
  async function open(): Promise<void> {
    await page.goto(`${host.url}?${Math.random()}#/learn`);
    await expect(page.getByRole("heading", { name: /First steps/ })).toBeVisible({ timeout: 60_000 });
  }
  await open();
  const imported = await timed(page, "importGames", {}, tenThousandGames());
  console.log(`importing ${imported.answer.added} games: ${imported.ms} ms`);

  for (let n = 0; n < 3; n++) {
    await open();
    console.log(`the first search after a start: ${(await timed(page, "searchLibrary", {})).ms} ms`);
  }
  const ending = { position: "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", moves: "" };
  for (const [what, name, request] of [
    ["a search by words and result", "searchLibrary", { words: "open 1", result: "south" }],
    ["a search for an ending, which plays every game through", "searchLibrary", { line: ending }],
    ["an explorer step", "explore", { moves: "Ff" }],
  ] as const) {
    const times: number[] = [];
    for (let n = 0; n < 11; n++) times.push((await timed(page, name, request)).ms);
    console.log(`${what}: median ${[...times].sort((a, b) => a - b)[5]} ms, of ${times.join(" ")}`);
  }
  host.stop();
});
