import { useEffect } from "preact/hooks";
import { retryMs } from "../api/error";
import { gamesChannel as tabs } from "../device/channel";

/** Tells this browser's other tabs that a game has changed. */
export const announceChange = (id: string): void => tabs.postMessage(id);

/** Calls refresh at once, and whenever the game (with no id, any game) may have changed elsewhere. */
export function useRefresh(refresh: () => void, offline: boolean, id?: string): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    tabs.addEventListener("message", ({ data }) => (!id || data === id) && refresh(), { signal });
    addEventListener("focus", refresh, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
    refresh();
    return () => listening.abort();
  }, [refresh, id]);

  useEffect(() => {
    if (!offline) return;
    const timer = setInterval(refresh, retryMs);
    return () => clearInterval(timer);
  }, [refresh, offline]);
}
