// Each player of this browser, and its guest, has a space of their own in its storage. A page keeps to the one that
// it was opened in. The worker is told which by its name.

const cookie = "oware-space";
/** It has the names that storage had before there were players. */
const first = "first";

/** Whose the browser is now. One that has never had a player does not say. */
export const statedSpace = (): string | undefined => new RegExp(`(?:^|; )${cookie}=(\\w+)`).exec(document.cookie)?.[1];

export const space: string = ("document" in globalThis ? statedSpace() : self.name) || first;

/** The name of a key, a database, a lock or a channel in a space. */
export const inSpace = (name: string, owner = space): string => (owner === first ? name : `${owner}/${name}`);

/** The server renews it with the page, which may come from the cache instead. */
export function stateSpace(next: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the oldest browsers have no other way.
  document.cookie = `${cookie}=${next}; path=/; max-age=${400 * 86_400}; samesite=lax`;
}

/** A channel does not hear itself, so each user has their own. */
export const spaceChannel = () => new BroadcastChannel("oware.space");
const doubts = spaceChannel();

/** Has the pages ask who the browser is, since the server has refused this space. */
export const doubtSpace = (): void => doubts.postMessage("doubted");
