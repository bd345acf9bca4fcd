// The worker in which the core runs on the device. cmd/oware-worker is its other half.

import { ApiError } from "../api/error";
import type { Refusal, Values } from "../api/generated";
import { httpIn } from "../api/http";
import { unpack } from "../api/request";
import { watched } from "../api/watchdog";
import type { Language } from "../i18n";
import { gamesChannel } from "./channel";
import { compileCore } from "./core";
import { storage } from "./database";
import { fetchPacked } from "./files";
import { instantiate } from "./kernel.js";
import type { FromWorker, ToWorker } from "./protocol";

/** Go's own loader, which the site's builder puts before this script since it must match the compiler. */
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

interface Core {
  /** Returns what cancels the call. */
  call(
    name: string,
    params: Record<string, string>,
    body: Uint8Array,
    send: (text: string, fileName?: string) => void,
    end: (refusal: string) => void,
  ): () => void;
  sync(end: () => void): void;
  speak(language: Language, messages: object): void;
}

const tell = (message: FromWorker) => postMessage(message);

let core: Core;
let language: Language;
const server = httpIn(() => language);
const cancels = new Map<number, () => void>();

async function start({ server: hasServer, files }: ToWorker & { type: "start" }): Promise<void> {
  const stores = storage.countGames().then(
    () => true,
    () => false,
  );
  const owareHost = {
    ...storage,
    hasServer,
    changed: (id: string) => gamesChannel.postMessage(id),
    load: async (name: string) => new Uint8Array(await (await fetchPacked(files[name] ?? name)).arrayBuffer()),
    askServer: (name: keyof Values, json: string, signal: AbortSignal) =>
      watched((watch) => server.value(name, JSON.parse(json) as object, watch), signal).then(
        (answer) => JSON.stringify(answer),
        (error: unknown) => Promise.reject(error instanceof ApiError ? error : new Error("no answer")),
      ),
    async started(call: Core["call"], sync: Core["sync"], speak: Core["speak"]) {
      core = { call, sync, speak };
      tell({ type: "started", stores: await stores });
    },
  };
  Object.assign(globalThis, { owareHost });
  const go = new Go();
  await go.run(
    await instantiate(await compileCore(files.core ?? "", (done) => tell({ type: "loading", done })), go.importObject),
  );
}

async function call({ id, name, request }: ToWorker & { type: "call" }): Promise<void> {
  const { params, body } = unpack(name, request);
  let cancelled = false;
  cancels.set(id, () => {
    cancelled = true;
  });
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
  const cancel = core.call(
    name,
    params,
    bytes,
    (text, fileName) => tell({ type: "part", id, text, fileName }),
    (refusal) => {
      cancels.delete(id);
      tell({ type: "end", id, refusal: JSON.parse(refusal) as Refusal | null });
    },
  );
  // Go may have finished the call before it returns.
  if (cancels.has(id)) cancelled ? cancel() : cancels.set(id, cancel);
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("language" in data) language = data.language;
  if (data.type === "start") void start(data).finally(() => tell({ type: "failed" }));
  else if (data.type === "speak") core.speak(data.language, data.messages);
  else if (data.type === "call") call(data).catch(() => tell({ type: "failed" }));
  else if (data.type === "sync") core.sync(() => tell({ type: "end", id: data.id, refusal: null }));
  else cancels.get(data.id)?.();
});
