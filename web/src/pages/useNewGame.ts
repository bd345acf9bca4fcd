import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import type { GameSetup, RoomSetup } from "../api/generated";
import { observable } from "../observable";
import { navigate } from "../ui/router";
import { noteBegun } from "./ladder";
import { announceChange } from "./sync";

/** Whether a game has been asked for, and has not begun yet. */
export const newGame = observable({ asked: false });

/** Creates a game and goes to it. A double click makes one game. */
export function useNewGame() {
  const starting = useRef(false);
  const [problem, setProblem] = useState("");
  // On a first visit the wait may be long, and whoever has gone to another page meanwhile stays there.
  useEffect(
    () => () => {
      starting.current = false;
      newGame.set({ asked: false });
    },
    [],
  );
  async function open(page: "game" | "room", create: () => Promise<{ id: string }>): Promise<void> {
    if (starting.current) return;
    starting.current = true;
    newGame.set({ asked: true });
    setProblem("");
    try {
      const { id } = await create();
      announceChange(id);
      if (starting.current) navigate(`/${page}/${id}`);
    } catch (error) {
      starting.current = false;
      setProblem(messageOf(error));
    } finally {
      newGame.set({ asked: false });
    }
  }
  return {
    start: (wanted: GameSetup) =>
      open("game", async () => {
        const game = await call("createGame", wanted);
        if (!wanted.position) noteBegun(game);
        return game;
      }),
    startRoom: (wanted: RoomSetup) => open("room", () => call("createRoom", wanted)),
    problem,
  };
}
