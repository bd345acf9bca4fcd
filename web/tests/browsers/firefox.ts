import { execSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import type { Launch } from "./driver";

export const firefox: Launch = async (home, proxyPort) => {
  const onPath = "command -v firefox-esr || command -v firefox";
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execSync(onPath, { encoding: "utf8" }).trim(),
    env: { ...process.env, HOME: home, MOZ_CRASHREPORTER_DISABLE: "1" },
    defaultViewport: { width: 390, height: 844 },
    extraPrefsFirefox: {
      "app.update.disabledForTesting": true,
      "datareporting.policy.dataSubmissionEnabled": false,
      "toolkit.telemetry.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
    },
  });
  const page = (await browser.pages())[0] ?? (await browser.newPage());
  return {
    open: async (url) => void (await page.goto(url)),
    read: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
};
