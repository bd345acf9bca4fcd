import { useRef, useState } from "preact/hooks";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import type { GameSetup, RoomSetup } from "../api/generated";
import { navigate } from "../ui/router";
import { announceChange } from "./sync";

/** Creates a game and goes to it. A double click makes one game. */
export function useNewGame() {
  const starting = useRef(false);
  const [problem, setProblem] = useState("");
  async function open(page: "game" | "room", create: () => Promise<{ id: string }>): Promise<void> {
    if (starting.current) return;
    starting.current = true;
    setProblem("");
    try {
      const { id } = await create();
      announceChange(id);
      navigate(`/${page}/${id}`);
    } catch (error) {
      starting.current = false;
      setProblem(messageOf(error));
    }
  }
  return {
    start: (wanted: GameSetup) => open("game", () => call("createGame", wanted)),
    startRoom: (wanted: RoomSetup) => open("room", () => call("createRoom", wanted)),
    problem,
  };
}
