// The page's side of the service worker: getting the app kept on the device, and its new versions.

import { deviceSettled, deviceState } from "../device/device";
import { observable } from "../observable";
import { site } from "../site";
import { cacheOf } from "./cache";

interface Keeping {
  /** It is "none" where the app cannot be kept. */
  stage: "none" | "fetching" | "ready";
  /** A new version is "crowded" out while another tab is open. */
  update: "none" | "waiting" | "starting" | "crowded";
}

// Plain HTTP has none.
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

export const keeping = observable<Keeping>({
  stage: !site.serviceWorker || !workers ? "none" : workers.controller ? "ready" : "fetching",
  update: "none",
});

let registration: ServiceWorkerRegistration | undefined;

/** An installed app may stay open for weeks, so it looks for a new version when it is come back to. */
const lookAgainMs = 3_600_000;
const firstGameMs = 1500;

/** Does the work until it succeeds, with longer and longer pauses that the network's return cuts short. */
async function persevere(work: () => Promise<unknown>): Promise<void> {
  for (let pause = 2000; ; pause = Math.min(2 * pause, 300_000)) {
    try {
      return void (await work());
    } catch {
      const waiting = new AbortController();
      await new Promise((resume) => {
        if (navigator.onLine) setTimeout(resume, pause);
        addEventListener("online", resume, { signal: waiting.signal });
      });
      waiting.abort();
    }
  }
}

function report(): void {
  if (!registration?.active) return;
  keeping.set({ stage: "ready" });
  if (registration.waiting && keeping.get().update === "none") keeping.set({ update: "waiting" });
}

/** Rejects if the download is cut off, or a file is not what it should be. */
const installed = (worker: ServiceWorker) =>
  new Promise((resolve, reject) =>
    worker.addEventListener("statechange", () => (worker.state === "redundant" ? reject : resolve)(worker.state)),
  );

/** Only Oware's own word counts: a proxy may say 404 while the server is merely away. */
async function isWithdrawn(script: string): Promise<boolean> {
  if (!site.server || (await fetch(script, { method: "HEAD" })).status !== 404) return false;
  return (await fetch("/healthz")).ok;
}

async function fetchNewest(workers: ServiceWorkerContainer, script: string): Promise<void> {
  try {
    registration = await workers.register(script);
    report();
    if (registration.active && !registration.installing) await registration.update();
  } catch (error) {
    const forbidden = !registration && !(error instanceof TypeError);
    if (!forbidden && !(await isWithdrawn(script))) throw error;
    keeping.set({ stage: "none" });
    // Open tabs keep the old worker, and the next visit goes to the server.
    return void (await (forbidden ? fetchData() : registration?.unregister()));
  }
  if (registration.installing) await installed(registration.installing);
  report();
}

/** With no service worker, the browser's own cache keeps the network and puzzles for when the connection has gone. */
const fetchData = () =>
  persevere(async () => {
    for (const name of ["network", "puzzles"]) {
      const response = await fetch(site.core?.[name] ?? "");
      if (!response.ok) throw new Error(response.statusText);
      await response.blob();
    }
  });

/** The server may have had the offline app before. */
async function clearAway(): Promise<void> {
  await (await workers?.getRegistration())?.unregister();
  await globalThis.caches?.delete(cacheOf(`${location.origin}/`));
}

export async function keepApp(): Promise<void> {
  const script = site.serviceWorker;
  if (!script) return clearAway().catch(() => undefined);
  await deviceSettled(); // until then the first game needs all the bandwidth, and for a moment all the processor
  await new Promise((resume) => setTimeout(resume, firstGameMs));
  if (deviceState.get().stage === "unable" && !workers?.controller) return keeping.set({ stage: "none" });
  if (!workers) return fetchData();
  workers.addEventListener("controllerchange", () =>
    keeping.get().update === "starting" ? location.reload() : report(),
  );
  for (;;) {
    await persevere(() => fetchNewest(workers, script));
    if (!registration || keeping.get().stage === "none") return;
    await new Promise((resume) => setTimeout(resume, lookAgainMs));
    await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
  }
}

/** Starts the version that is waiting, unless another tab is open. */
export function startUpdate(): void {
  const waiting = registration?.waiting;
  if (waiting) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => keeping.set({ update: "crowded" });
    keeping.set({ update: "starting" });
    waiting.postMessage("take over", [port2]);
  } else location.reload();
}
