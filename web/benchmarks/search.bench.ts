// The search and a review in Chromium's worker, with and without SIMD, against the native program in the same run.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";

const depth = process.env.DEPTH ?? "28";
const rounds = Number(process.env.ROUNDS ?? 3);

/** What internal/lab/parity prints. */
interface Result {
  Kernel: string;
  Nodes: number;
  SearchSeconds: number;
  Chances: number[];
  ReviewSeconds: number;
}

let folder: string;

const go = (args: string[], env = {}) =>
  execFileSync("go", args, { encoding: "utf8", env: { ...process.env, ...env } });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "oware-parity-"));
  const build = (file: string, flag: string, env = {}) =>
    go(["build", flag, "-o", join(folder, file), "../internal/lab/parity"], env);
  build("native", "-pgo=../cmd/oware/default.pgo");
  build("module.wasm", "-tags=hostkernel", { GOOS: "js", GOARCH: "wasm" });
});

test.afterAll(() => rmSync(folder, { recursive: true }));

const natively = (args: string[]): Result =>
  JSON.parse(execFileSync(join(folder, "native"), args, { encoding: "utf8", env: { GODEBUG: "cpu.avx512=off" } }));

async function inChromium(page: Page, args: string[], simd: boolean): Promise<Result> {
  const loader = readFileSync(join(go(["env", "GOROOT"]).trim(), "lib", "wasm", "wasm_exec.js"), "utf8");
  const worker = `${loader}
    import { instantiate } from "/kernel.js";
    if (!${simd}) WebAssembly.validate = () => false;
    console.log = (line) => postMessage(line);
    const go = new Go();
    go.argv.push(...${JSON.stringify(args)});
    go.run(await instantiate(await (await fetch("/module.wasm")).arrayBuffer(), go.importObject));`;
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: worker }));
  await page.route("**/kernel.js", (route) => route.fulfill({ path: "src/device/kernel.js" }));
  await page.route("**/module.wasm", (route) => route.fulfill({ path: join(folder, "module.wasm") }));
  await page.goto("http://127.0.0.1/");
  const printed = await page.evaluate(
    () =>
      new Promise<string>((resolve, reject) => {
        const worker = new Worker("/worker.js", { type: "module" });
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => reject(new Error("the worker failed"));
      }),
  );
  return JSON.parse(printed);
}

for (const kernel of ["simd128", "generic"]) {
  /** Takes turns, so that both meet the same load, and returns each one's fastest round. */
  async function race(page: Page, args: string[], seconds: "SearchSeconds" | "ReviewSeconds") {
    const natives: Result[] = [];
    const browsers: Result[] = [];
    for (let round = 0; round < rounds; round++) {
      natives.push(natively(args));
      browsers.push(await inChromium(page, args, kernel === "simd128"));
    }
    const fastest = (all: Result[]) => all.reduce((best, one) => (one[seconds] < best[seconds] ? one : best));
    expect(fastest(browsers).Kernel).toBe(kernel);
    return { native: fastest(natives), browser: fastest(browsers) };
  }

  test(`search, ${kernel}`, async ({ page }) => {
    const { native, browser } = await race(page, ["-depth", depth], "SearchSeconds");
    expect(browser.Nodes).toBe(native.Nodes);
    const speed = (r: Result) => `${(r.Nodes / r.SearchSeconds / 1e6).toFixed(2)} million nodes/s with ${r.Kernel}`;
    const ratio = (native.SearchSeconds / browser.SearchSeconds).toFixed(2);
    console.log(`Chromium ${speed(browser)}, native ${speed(native)}: ${ratio}×, both ${native.Nodes} nodes`);
  });

  test(`review, ${kernel}`, async ({ page }) => {
    const { native, browser } = await race(page, ["-review", "100"], "ReviewSeconds");
    expect(browser.Chances).toEqual(native.Chances);
    const time = (r: Result) => `${r.ReviewSeconds.toFixed(1)} s with ${r.Kernel}`;
    console.log(`100 moves on one thread: Chromium ${time(browser)}, native ${time(native)}, with the same chances`);
  });
}
