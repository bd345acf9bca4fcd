import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import type { GameSummary } from "../api/generated";
import { useRefresh } from "../pages/sync";

const pollMs = 3000;

/** Waiting games first, and otherwise in the order already shown, so that rows do not jump with every move. */
function inSteadyOrder(games: GameSummary[], shown: GameSummary[]): GameSummary[] {
  const places = new Map(shown.map(({ id }, place) => [id, place]));
  const place = ({ id }: GameSummary) => places.get(id) ?? shown.length;
  const running = ({ room }: GameSummary) => Number(room?.stage !== "waiting");
  return [...games].sort((a, b) => running(a) - running(b) || place(a) - place(b));
}

/** The listed games, kept up to date while the page is in view. */
export function useLobby() {
  const [games, setGames] = useState<GameSummary[]>();
  const [problem, setProblem] = useState("");
  const asking = useRef(false);

  const refresh = useCallback(async () => {
    if (asking.current) return;
    asking.current = true;
    try {
      const lobby = await call("lobby", {});
      setGames((shown) => inSteadyOrder(lobby.games, shown ?? []));
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
    asking.current = false;
  }, []);
  useRefresh(refresh, false);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), pollMs);
    return () => clearInterval(timer);
  }, [refresh]);

  return { games, problem };
}
