import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import type { Side } from "./tests/fixtures";

function findChromium(): string {
  // The shell opens a page much sooner, since it has no window to furnish.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const onPath = names.map((name) => `command -v ${name}`).join(" || ");
  return process.env.CHROMIUM ?? execSync(onPath, { encoding: "utf8" }).trim();
}

export default defineConfig<object, { side: Side }>({
  testDir: "tests",
  globalSetup: "./tests/build.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 3, // on two cores, since tests also wait for clocks and pauses
  reporter: "list",
  projects: [
    { name: "server" },
    // A test marked @server is about HTTP or sockets, or would only repeat what does not depend on the core.
    {
      name: "worker",
      use: { side: "worker", serviceWorkers: "block" },
      grepInvert: /@server|(room|friends|network|fit|taps|tour|site|offline)\.spec/,
    },
  ],
  use: {
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    },
  },
});
