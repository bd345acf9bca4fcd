// The core on the device, reached through its worker.

import type { Transport } from "../api/client";
import { ApiError } from "../api/error";
import type { routes } from "../api/generated";
import type { Watch } from "../api/watchdog";
import { catalogue, language, t } from "../i18n";
import { observable } from "../observable";
import { site } from "../site";
import { type Heard, launch } from "./launch";
import type { FromWorker, ToWorker } from "./protocol";

export interface DeviceState {
  /** It is "unable" in a program built without the core, and in a browser that cannot run it. */
  stage: "loading" | "started" | "unable";
  /** The share of the core that has arrived. */
  loaded: number;
  /** The browser has given it a database. */
  stores: boolean;
}

export const deviceState = observable<DeviceState>({
  stage: site.core ? "loading" : "unable",
  loaded: 0,
  stores: true,
});

type Reply = Extract<FromWorker, { id: number }>;

const listeners = new Map<number, (reply: Reply | undefined) => void>();
let calls = 0;
/** The messages that each worker was last given. */
const spoken = new WeakMap<Worker, object>();
let worker: Promise<Worker | undefined> = Promise.resolve(undefined);

/** Starts the worker. One that had started and then fails is started again, and its calls go unanswered. */
export function startDevice(afresh = false): void {
  const { core } = site;
  if (!core) return;
  worker = new Promise((resolve) => {
    const launched = launch(core, afresh);
    let started = false;
    const fail = () => {
      launched.worker.terminate();
      for (const listener of listeners.values()) listener(undefined);
      if (started) return void restart();
      deviceState.set({ stage: "unable" });
      resolve(undefined);
    };
    const hear = (event: Heard) => {
      if (!("data" in event)) {
        // An error with no message is a script that could not be fetched.
        if (!event.message) setTimeout(() => resolve(restart()), 2000);
        else if (!started) fail();
      } else if (event.data.type === "loading") deviceState.set({ loaded: event.data.done });
      else if (event.data.type === "failed") fail();
      else if (event.data.type !== "started") listeners.get(event.data.id)?.(event.data);
      else {
        started = true;
        deviceState.set({ stage: "started", stores: event.data.stores });
        resolve(launched.worker);
      }
    };
    launched.listener = hear;
    queueMicrotask(() => launched.heard.forEach(hear));
  });
}

function restart(): Promise<Worker | undefined> {
  startDevice(true);
  return worker;
}

/** Settles once the core has started or has proved unable to, unless the caller leaves first. */
export const deviceSettled = (signal?: AbortSignal): Promise<void> =>
  new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    void worker.then(() => resolve());
  });

async function exchange(
  message: (id: number) => ToWorker,
  signal: AbortSignal | undefined,
  onPart: (text: string, fileName?: string) => void,
): Promise<void> {
  await deviceSettled(signal);
  const running = await worker;
  if (!running) throw new ApiError("device-unable", t("error.device-unable"));
  signal?.throwIfAborted();
  if (spoken.get(running) !== catalogue()) {
    spoken.set(running, catalogue());
    running.postMessage({ type: "speak", language: language(), messages: catalogue() } satisfies ToWorker);
  }
  const id = ++calls;
  const listening = new AbortController();
  await new Promise<void>((resolve, reject) => {
    const cancel = () => {
      running.postMessage({ type: "cancel", id } satisfies ToWorker);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel, { signal: listening.signal });
    listeners.set(id, (reply) => {
      if (!reply) reject(new Error("the core has stopped"));
      else if (reply.type === "part") onPart(reply.text, reply.fileName);
      else if (reply.refusal) reject(new ApiError(reply.refusal.code, reply.refusal.message));
      else resolve();
    });
    running.postMessage(message(id));
  }).finally(() => {
    listeners.delete(id);
    listening.abort();
  });
}

/** A worker cannot fall silent as a network does, and a slow phone may take long. */
const noHurryMs = 3_600_000;

function run(
  name: keyof typeof routes,
  request: object,
  watch: Watch,
  onPart: (text: string, fileName?: string) => void,
) {
  watch.alive(noHurryMs);
  return exchange((id) => ({ type: "call", id, name, request }), watch.signal, onPart);
}

export const syncDevice = (): Promise<void> =>
  exchange(
    (id) => ({ type: "sync", id }),
    undefined,
    () => undefined,
  ).catch(() => undefined);

export const device: Transport = {
  async value(name, request, watch) {
    let answer: unknown;
    await run(name, request, watch, (text) => {
      answer = JSON.parse(text);
    });
    return answer;
  },

  stream: (name, request, watch, onPart) => run(name, request, watch, (text) => onPart(JSON.parse(text))),

  async file(name, request, watch) {
    let file = new File([], name);
    await run(name, request, watch, (text, fileName) => {
      file = new File([text], fileName ?? name);
    });
    return file;
  },
};
