import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  projects: [{ name: "server" }],
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: "../tests/build.ts",
  outputDir: "../test-results",
  timeout: 600_000,
  workers: 1,
});
