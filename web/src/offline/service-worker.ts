// Keeps one whole version of the app. A newer one waits until no tab is open, or until the only tab asks for it.

import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { cacheOf } from "./cache";

/** The site's builder puts this before the script. */
declare const owareSite: { server: boolean; files: PrecacheEntry[] };

// TypeScript cannot have a worker's types beside the page's.
interface WorkerEvent extends MessageEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(which: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const page = `${scope}index.html`;
const precache = new PrecacheController({ cacheName: cacheOf(scope) });
precache.addToCacheList(owareSite.files);

/** Under a server these are all the paths but its own. On a file host, whatever lies beside the site is not ours. */
function isPage({ mode, url }: Request): boolean {
  const path = new URL(url).pathname.slice(new URL(scope).pathname.length);
  if (mode !== "navigate") return false;
  return path === "" || path === "index.html" || (owareSite.server && !/^(api|healthz)(\/|$)|\./.test(path));
}

// An install that fails leaves what had arrived in the cache, and the next one goes on from there.
self.addEventListener("install", (event) => void precache.install(event));

self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = isPage(request) ? page : request.url;
  if (request.method !== "GET" || !precache.getCacheKeyForURL(url)) return;
  const kept = precache.createHandlerBoundToURL(url)({ event, request, url: new URL(url) });
  // If the cache was cleared and the host has moved on, the host's version is better than none.
  event.respondWith(kept.catch(() => fetch(request)));
});

/** Taking over removes the old files, which any other tab may still need. */
async function takeOver(asker: MessagePort | undefined): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) asker?.postMessage("refused");
  else await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
