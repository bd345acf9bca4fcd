import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type BrowserContext, test as base, expect, type Locator, type Page } from "@playwright/test";

/** Which core answers the page. */
export type Side = "server" | "worker";

/** It stands for the room's network. macOS has no 127.0.0.2. */
const secondLoopback = process.platform === "darwin" ? "::1" : "127.0.0.2";

/** A real server on loopback, with its own data. */
export class Server {
  url = "";
  readonly home = mkdtempSync(join(tmpdir(), "oware-home-"));
  private process: ChildProcess | undefined;

  constructor(readonly side: Side = "server") {}

  /** Starts it, on the port that it had before if it had one. */
  async start(...flags: string[]): Promise<void> {
    const addr = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const server = spawn(
      join(process.env.OWARE_PROGRAMS ?? "", this.side),
      ["serve", "--no-open", "--addr", addr, ...flags],
      {
        env: { ...process.env, OWARE_HOME: this.home, OWARE_PHONES_IP: secondLoopback },
        stdio: ["ignore", "pipe", "ignore"],
      },
    );
    this.process = server;
    [this.url] = await once(createInterface({ input: server.stdout }), "line");
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/** The server keeps copies and runs rooms, but the worker answers from the first call, and does every search. */
async function leaveItToTheWorker(context: BrowserContext): Promise<void> {
  await context.addInitScript(`try { localStorage.setItem("oware.device.v1", '{"holdsGames":true}') } catch {}`);
  const busy = { body: `${JSON.stringify({ error: { code: "busy", message: "" } })}\n` };
  await context.route(/\/api\/(analysis|review|line\/\w+)$/, (route) => route.fulfill(busy));
}

type Visitor = (width: number, height: number) => Promise<Page>;

export const test = base.extend<{ consoleErrors: string[]; visitor: Visitor }, { side: Side; server: Server }>({
  side: ["server", { option: true, scope: "worker" }],
  async context({ context, side }, use) {
    if (side === "worker") await leaveItToTheWorker(context);
    await use(context);
  },
  server: [
    async ({ side }, use) => {
      const server = new Server(side);
      await server.start();
      await use(server);
      await server.kill();
      rmSync(server.home, { recursive: true });
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** Opens a browser of its own, whose errors count too. */
  visitor: async ({ browser, consoleErrors }, use) => {
    const pages: Page[] = [];
    await use(async (width, height) => {
      const page = await browser.newPage({ viewport: { width, height } });
      page.on("console", (message) => message.type() === "error" && consoleErrors.push(message.text()));
      page.on("pageerror", (error) => consoleErrors.push(error.message));
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.close();
  },
  /** Every test fails on an error that it leaves here. */
  consoleErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

/** The text of the file that a control downloads. */
export async function downloaded(control: Locator): Promise<string> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(`globalThis.axe || (() => {${axeSource}})(); 0`);
  const violations = await page.evaluate(
    `axe.run({ resultTypes: ["violations"] }).then((r) => r.violations.map((v) => v.id + ": " + v.nodes[0].html))`,
  );
  expect(violations, page.url()).toEqual([]);
}

/** Checks that a page with a live board fits the window, with targets for a finger and labels apart. */
export async function expectFits(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const root = document.documentElement;
    const found = root.scrollWidth > innerWidth || root.scrollHeight > innerHeight ? ["the page scrolls"] : [];
    for (const target of document.querySelectorAll(".board-pit, .stage-actions .button, header .button")) {
      const box = target.getBoundingClientRect();
      const outside = box.right > innerWidth + 1 || box.bottom > innerHeight + 1 || box.left < -1 || box.top < -1;
      if (box.width > 0 && (Math.min(box.width, box.height) < 43.5 || outside)) found.push(target.outerHTML);
    }
    const labels = [...document.querySelectorAll(".stage-actions > .tool-stacked > span")];
    labels.forEach((label, index) => {
      const [own, next] = [label.getBoundingClientRect(), labels[index + 1]?.getBoundingClientRect()];
      if (next && next.left > own.left && next.top < own.bottom && next.left - own.right < 8) {
        found.push(`${label.textContent} touches the next label`);
      }
    });
    return found;
  });
  expect(faults, page.url()).toEqual([]);
}

export const pit = (page: Page, letter: string) => page.locator(`[data-pit="${letter}"]`);
export const playablePits = (page: Page) => page.locator('[data-pit][aria-disabled="false"]');
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const moveList = (page: Page) => page.getByRole("list", { name: "Moves" }).getByRole("button");

/** Plays a pit once it can be played. */
export const sow = (page: Page, letter: string) => pit(page, letter).and(playablePits(page)).click();

/** Opens a new game with the given fields of GameSetup. */
export async function openGame(page: Page, game: object): Promise<void> {
  const response = await page.request.post("/api/games", { data: game });
  await page.goto(`/game/${(await response.json()).id}`);
  await expect(pit(page, "A")).toBeVisible();
}

/** Shows the choices for a new game, on the home page. */
export const openOptions = (page: Page) => page.locator(".home-options").click();
