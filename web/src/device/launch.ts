import { space } from "../player/space";
import { site } from "../site";
import type { FromWorker, ToWorker } from "./protocol";

export type Heard = ErrorEvent | MessageEvent<FromWorker>;

interface Launched {
  worker: Worker;
  space: string;
  /** What it has said before anyone listened. */
  heard: Heard[];
  listener?: (event: Heard) => void;
}

// early.ts is bundled apart from the app, so that it need not wait for it, and they meet here.
const page = globalThis as { owareWorker?: Launched };

/** The page's worker, which is started if there is none yet or a new one is wanted. */
export function launch(core: NonNullable<typeof site.core>, afresh = false): Launched {
  if (page.owareWorker?.space === space && !afresh) return page.owareWorker;
  page.owareWorker?.worker.terminate();
  const launched: Launched = { worker: new Worker(core.worker, { name: space }), space, heard: [] };
  const hear = (event: Heard) => (launched.listener ? launched.listener(event) : launched.heard.push(event));
  launched.worker.addEventListener("error", hear);
  launched.worker.addEventListener("message", hear);
  const files = Object.fromEntries(
    Object.entries(core).map(([name, url]) => [name, new URL(url, document.baseURI).href]),
  );
  launched.worker.postMessage({ type: "start", server: site.server, files } satisfies ToWorker);
  page.owareWorker = launched;
  return launched;
}
