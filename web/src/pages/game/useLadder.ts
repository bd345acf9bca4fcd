import { useEffect } from "preact/hooks";
import type { BySide, Level } from "../../api/game";
import type { GameSetup } from "../../api/generated";
import { computerLevels, loneSide } from "../../ui/players";
import { setup } from "../home/setup";
import { countGame, ladder, noteHelp } from "../ladder";
import type { Session } from "./useGame";

/** Counts the game, and offers those that may follow it: a rematch, and after a win the next level. */
export function useLadder({ game, hint }: Session, start: (wanted: GameSetup) => void) {
  const { id, rules, levels, names, clock, outcome } = game;
  useEffect(() => hint && noteHelp(id), [id, hint]);
  useEffect(() => countGame(game), [game]);
  const standing = ladder.use();
  const rung = game.rung && (standing.rung || game.rung);
  const again = (levels: BySide<Level>) =>
    start({ rules, levels: [levels[1], levels[0]], names: [names[1], names[0]], clock: clock ?? undefined, rung });

  const won = outcome.winner === loneSide(levels);
  const above = won && !rung ? computerLevels[Math.max(...levels)] : undefined;
  function climb(level: Level): void {
    setup.set({ level });
    again([levels[0] && level, levels[1] && level]);
  }
  return { rung, rematch: () => again(levels), above, climb };
}
