import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import type { Side } from "./tests/fixtures";

function findChromium(): string {
  const onPath = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  return process.env.CHROMIUM ?? execSync(onPath, { encoding: "utf8" }).trim();
}

export default defineConfig<object, { side: Side }>({
  testDir: "tests",
  globalSetup: "./tests/build.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  projects: [
    { name: "server" },
    // A test marked @server is about HTTP or sockets, or would only repeat what does not depend on the core.
    {
      name: "worker",
      use: { side: "worker", serviceWorkers: "block" },
      grepInvert: /@server|(room|friends|network|fit|tour|site|offline)\.spec/,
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
