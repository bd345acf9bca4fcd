// Who this browser is. The server knows, and every tab follows.

import { call } from "../api/client";
import type { Me } from "../api/generated";
import { gamesAreOnDevice } from "../api/sides";
import { syncDevice } from "../device/device";
import { playerName } from "../friends/name";
import { observable } from "../observable";
import { forgetSpace, remembered } from "../remembered";
import { followProgress, syncProgress } from "./progress";
import { inSpace, space, spaceChannel, statedSpace, stateSpace } from "./space";

/** The name of this space's player, for the header to show at once and offline. */
export const owner = remembered("oware.player.v1", { name: "" }, null);

/** What the server last said, once it has been asked. */
export const known = observable<{ me: Me | undefined }>({ me: undefined });

const tabs = spaceChannel();
let leaving = false;

/** Starts afresh in another space. A game or a study in the address was the last player's. */
function leave(address?: string): void {
  if (leaving) return;
  leaving = true;
  document.body.hidden = true;
  const next = address ?? (/^\/(game\/|review|analysis)/.test(location.pathname) ? "/" : undefined);
  if (next) history.replaceState(null, "", next);
  location.reload();
}

function clear(ended: string): void {
  forgetSpace(ended);
  globalThis.indexedDB?.deleteDatabase(inSpace("oware", ended));
}

/** Takes the server's word. If the browser is now somebody else's, the page opens again, at an address if given one. */
export function become(me: Me, address?: string): void {
  if (me.space !== space || me.name) stateSpace(me.space);
  if (me.space !== space) {
    tabs.postMessage("switched");
    leave(address);
    return;
  }
  me.ended.forEach(clear);
  if (me.name !== owner.get().name) {
    owner.set({ name: me.name });
    if (me.name) playerName.set({ name: me.name });
  }
  known.set({ me });
  if (me.name) followProgress();
}

/** How long the last player's games and progress may hold up the next. What is left goes when they are back. */
const sendingMs = 3000;

/** Gives the server what only this device has. */
export async function sendAll(): Promise<void> {
  const sent = Promise.all([syncProgress(), gamesAreOnDevice() && syncDevice()]);
  await Promise.race([sent, new Promise((resume) => setTimeout(resume, sendingMs))]);
}

export const askWho = (signal?: AbortSignal): Promise<void> => call("me", {}, signal).then(become);

export function followPlayer(): void {
  const ask = () => void askWho().catch(() => undefined);
  // A tab that was asleep has missed the message.
  function check(): void {
    if ((statedSpace() ?? space) !== space) leave();
  }
  tabs.addEventListener("message", ({ data }) => (data === "switched" ? check() : ask()));
  for (const type of ["focus", "pageshow"]) addEventListener(type, check);
  if (!statedSpace()) return;
  addEventListener("online", ask);
  ask();
  if (owner.get().name) followProgress(); // the server may be away for now
}
