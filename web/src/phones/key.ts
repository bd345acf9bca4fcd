import { remembered } from "../remembered";

/** The secret that the program gives the browser of the person who runs it, in the address that it opens. */
export const hostKey = remembered("oware.host.v1", { key: "" }, null);

/** Takes the key out of the address, where it could be copied with a link or read off a projector. */
export function watchForHostKey(): void {
  function take(): void {
    const key = /^#host=(\w+)$/.exec(location.hash)?.[1];
    if (!key) return;
    hostKey.set({ key });
    history.replaceState(null, "", location.pathname + location.search);
  }
  take();
  addEventListener("hashchange", take);
}
