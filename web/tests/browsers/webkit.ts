import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { deadEnd, type Launch } from "./driver";

/** WebKitGTK on a screen of its own, through classic WebDriver. */
export const webkit: Launch = async (home, proxyPort) => {
  const { port, close } = await deadEnd();
  await close();
  const group = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    // xvfb-run, once killed, leaves its folder behind.
    env: { ...process.env, HOME: home, TMPDIR: home },
    stdio: "ignore",
    detached: true,
  });
  await once(group, "spawn");
  const exit = once(group, "exit");
  async function stop() {
    if (group.pid && group.exitCode === null) process.kill(-group.pid);
    await exit;
  }

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000, intervals: [100] });
    const address = `127.0.0.1:${proxyPort}`;
    const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: { proxy } } });
    const post = (path: string, body: object) => send("POST", `/session/${sessionId}${path}`, body);
    return {
      open: (url) => post("/url", { url }),
      read: (expression) => post("/execute/sync", { script: `return (${expression})`, args: [] }),
      async click(selector) {
        const [id] = Object.values(await post("/element", { using: "css selector", value: selector }));
        await post(`/element/${id}/click`, {});
      },
      close: () => send("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
};
