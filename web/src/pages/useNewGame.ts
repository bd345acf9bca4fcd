import { useRef, useState } from "preact/hooks";
import { games } from "../api/client";
import type { NewGame } from "../api/types";
import { navigate } from "../ui/router";
import { announceChange, messageOf } from "./sync";

/** Creates a game and goes to it. A double click makes one game. */
export function useNewGame() {
  const starting = useRef(false);
  const [problem, setProblem] = useState("");
  async function start(wanted: NewGame): Promise<void> {
    if (starting.current) return;
    starting.current = true;
    setProblem("");
    try {
      const { id } = await games.create(wanted);
      announceChange(id);
      navigate(`/game/${id}`);
    } catch (error) {
      starting.current = false;
      setProblem(messageOf(error));
    }
  }
  return { start, problem };
}
