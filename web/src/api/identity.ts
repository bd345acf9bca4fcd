// A server sets and renews its cookie when it gives the page. A page from the service worker has not had that done.

/** With no locks there is no service worker either. A worker cannot tell where its page came from. */
let introduced = !navigator.locks || ("document" in globalThis && !navigator.serviceWorker?.controller);

export const isIntroduced = (): boolean => introduced;

/** Gets the cookie. Tabs and workers take turns, or each would be given a different one. */
export async function introduce(signal: AbortSignal): Promise<void> {
  await navigator.locks.request("oware.identity", { signal }, async () => {
    introduced ||= (await fetch("/", { method: "HEAD", cache: "no-store", signal })).ok;
  });
}
