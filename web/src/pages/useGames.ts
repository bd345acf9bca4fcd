import { useCallback, useRef, useState } from "preact/hooks";
import { games, isOffline } from "../api/client";
import type { GameSummary } from "../api/types";
import { announceChange, useRefresh } from "./sync";

/** This browser's games, the last played first, kept up to date. */
export function useGames() {
  const [list, setList] = useState<{ games: GameSummary[]; more: boolean }>();
  const [failure, setFailure] = useState<unknown>();
  const asked = useRef({ pages: 1, serial: 0 }).current;

  const refresh = useCallback(async () => {
    const serial = ++asked.serial;
    try {
      let all = await games.list();
      for (let page = 1; page < asked.pages && all.more; page++) {
        const next = await games.list(all.games.length);
        all = { games: [...all.games, ...next.games], more: next.more };
      }
      if (serial !== asked.serial) return;
      setList(all);
      setFailure(undefined);
    } catch (error) {
      setFailure(error);
    }
  }, [asked]);
  useRefresh(refresh, isOffline(failure));

  return {
    list,
    failure,
    showMore(): void {
      asked.pages++;
      void refresh();
    },
    async remove(id: string): Promise<void> {
      try {
        await games.remove(id);
      } catch (error) {
        return setFailure(error);
      }
      announceChange(id);
      await refresh();
    },
  };
}
