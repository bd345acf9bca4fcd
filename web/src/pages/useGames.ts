import { useCallback, useState } from "preact/hooks";
import { call } from "../api/client";
import { isOffline } from "../api/error";
import type { GameList } from "../api/generated";
import { announceChange, useRefresh } from "./sync";

/** It outlives the page, so that Back finds the list as long as it was left. */
const asked = { pages: 1, serial: 0 };

/** This browser's games, the last played first, kept up to date. */
export function useGames() {
  const [list, setList] = useState<GameList>();
  const [failure, setFailure] = useState<unknown>();

  const refresh = useCallback(async () => {
    const serial = ++asked.serial;
    try {
      let all = await call("listGames", {});
      for (let page = 1; page < asked.pages && all.more; page++) {
        const next = await call("listGames", { skip: all.games.length + all.damaged.length });
        all = { games: [...all.games, ...next.games], damaged: [...all.damaged, ...next.damaged], more: next.more };
      }
      if (serial !== asked.serial) return;
      setList(all);
      setFailure(undefined);
    } catch (error) {
      setFailure(error);
    }
  }, []);
  useRefresh(refresh, isOffline(failure));

  return {
    list,
    failure,
    setFailure,
    refresh,
    showMore(): void {
      asked.pages++;
      void refresh();
    },
    async remove(id: string): Promise<void> {
      try {
        await call("deleteGame", { id });
      } catch (error) {
        return setFailure(error);
      }
      announceChange(id);
      await refresh();
    },
  };
}
