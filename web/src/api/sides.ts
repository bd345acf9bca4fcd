// Which side answers a call: the device's own core, or the server's.

import { device, deviceSettled, deviceState, startDevice, syncDevice } from "../device/device";
import { language } from "../i18n";
import { remembered } from "../remembered";
import { site } from "../site";
import type { Transport } from "./client";
import { ApiError } from "./error";
import { type ReviewPart, routes } from "./generated";
import { httpIn } from "./http";
import type { Watch } from "./watchdog";

const server = httpIn(language);

/** Once the device holds the games it is their home, and the server has copies. Until then the server answers. */
const home = remembered("oware.device.v1", { holdsGames: false }, null);

export const gamesAreOnDevice = (): boolean => home.get().holdsGames;

const atServer = new Set<Promise<unknown>>();
let handingOver: Promise<unknown> = Promise.resolve();

/** How long the games wait to be fetched before play goes on. Any still missing is fetched when it is opened. */
const handOverMs = 4000;
/** How long the server's engine may take to say anything, before the device's is used. */
const firstWordMs = 2500;
/** And to show that it is still there. */
const laterWordMs = 7000;
/** With more reviews than this ahead, the device is sooner done. */
const longestQueue = 2;

/** How long a core that has run here before may take to start, and to be fetched if it is a new version. */
const startingMs = 3000;
const fetchAgainMs = 60_000;

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

export function startSides(): void {
  startDevice();
  if (!site.server) return;
  addEventListener("online", syncDevice);
  void deviceSettled().then(() => {
    if (!deviceCanStore()) return;
    const fetched = Promise.allSettled(atServer).then(syncDevice);
    if (home.get().holdsGames) return;
    handingOver = Promise.race([fetched, pause(handOverMs)]);
    home.set({ holdsGames: true });
  });
}

const deviceCanStore = () => deviceState.get().stage !== "unable" && deviceState.get().stores;

/** A core that has run here before starts in a moment, from the cache. */
function deviceIsAtHand(): boolean {
  const { stage } = deviceState.get();
  return stage === "started" || (stage === "loading" && home.get().holdsGames);
}

async function stored<T>(watch: Watch, exchange: (side: Transport) => Promise<T>): Promise<T> {
  if (home.get().holdsGames) {
    watch.alive(fetchAgainMs);
    await Promise.all([deviceSettled(watch.signal), handingOver]);
  }
  if (home.get().holdsGames && deviceCanStore()) return exchange(device);
  const answer = exchange(server);
  atServer.add(answer);
  return answer.finally(() => atServer.delete(answer));
}

async function either<T>(
  name: keyof typeof routes,
  watch: Watch,
  exchange: (side: Transport) => Promise<T>,
): Promise<T> {
  if (!site.server) return exchange(device);
  if (routes[name].served) return exchange(server);
  if (routes[name].stored) return stored(watch, exchange);
  if (deviceIsAtHand()) await Promise.race([deviceSettled(), pause(startingMs)]);
  if (deviceState.get().stage === "started") return exchange(device);
  return exchange(server).catch((error: unknown) =>
    error instanceof ApiError || !deviceIsAtHand() ? Promise.reject(error) : exchange(device),
  );
}

/** Lets the server's engine, which is the faster, do a long search unless it is busy or away. */
async function serverFirst(
  exchange: (side: Transport, watch: Watch, wanted: (part: unknown) => boolean) => Promise<void>,
  watch: Watch,
) {
  const trying = new AbortController();
  const giveUp = () => deviceIsAtHand() && trying.abort();
  watch.signal.addEventListener("abort", () => trying.abort());
  let [timer, patienceMs] = [setTimeout(giveUp, firstWordMs), firstWordMs];
  function alive(extraMs?: number): void {
    watch.alive(extraMs);
    if (patienceMs === firstWordMs) return; // heartbeats are no answer
    clearTimeout(timer);
    timer = setTimeout(giveUp, patienceMs);
  }
  try {
    await exchange(server, { signal: trying.signal, alive }, (part) => {
      patienceMs = laterWordMs;
      alive();
      if ((part as ReviewPart).place > longestQueue) giveUp();
      return !trying.signal.aborted;
    });
  } catch (error) {
    const refused = error instanceof ApiError && error.code !== "busy";
    if (refused || watch.signal.aborted || !deviceIsAtHand()) throw error;
    await exchange(device, watch, () => true);
  } finally {
    clearTimeout(timer);
  }
}

let askedToPersist = false;

/** Asks the browser not to clear the games away, at the moment when there is one to keep. */
function persist(): void {
  if (!askedToPersist && deviceCanStore()) void navigator.storage?.persist?.();
  askedToPersist = true;
}

export const sides: Transport = {
  value(name, request, watch) {
    if (["createGame", "restoreGames", "importGames", "keepStudy"].includes(name)) persist();
    return either(name, watch, (side) => side.value(name, request, watch));
  },
  file: (name, request, watch) => either(name, watch, (side) => side.file(name, request, watch)),
  stream: (name, request, watch, onPart) =>
    site.server
      ? serverFirst(
          (side, own, wanted) => side.stream(name, request, own, (part) => wanted(part) && onPart(part)),
          watch,
        )
      : device.stream(name, request, watch, onPart),
};
