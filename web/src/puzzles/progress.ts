// What a reload must not forget of puzzles, apart from the player's record.

import type { Puzzle } from "../api/generated";
import { sifted, union } from "../backup/merges";
import { isCount, isText, listOf } from "../backup/shapes";
import { remembered } from "../remembered";
import { today } from "./days";

const stored = remembered(
  "oware.solving.v1",
  {
    /** The puzzle last worked on, and how far. */
    id: "",
    step: 0,
    hints: 0,
    /** The puzzles that have had a hint, and no result since. */
    hinted: [] as string[],
    /** The date and id of the last daily puzzle solved. */
    daily: "",
  },
  {
    part: "puzzles",
    join(ours, theirs, sound) {
      const shape = { id: isText, step: isCount, hints: isCount, hinted: listOf(isText), daily: isText };
      const found = sifted<typeof ours>(shape, theirs, sound);
      const daily = [ours.daily ?? "", found.daily ?? ""].sort()[1] ?? "";
      return { ...found, ...ours, hinted: union(ours.hinted, found.hinted), daily };
    },
  },
);

export function placeIn(puzzle: Puzzle): { step: number; hints: number } {
  const { id, step, hints } = stored.get();
  const sound = Number.isInteger(step) && puzzle.steps[step] && [0, 1, 2].includes(hints);
  return id === puzzle.id && sound ? { step, hints } : { step: 0, hints: 0 };
}

export const keepPlace = ({ id }: Puzzle, step: number, hints: number) => stored.set({ id, step, hints });

const hinted = () => [stored.get().hinted].flat();

export const wasHinted = ({ id }: Puzzle) => hinted().includes(id);
export const noteHint = ({ id }: Puzzle) => stored.set({ hinted: [...new Set([...hinted(), id])] });
export const clearHint = ({ id }: Puzzle) => stored.set({ hinted: hinted().filter((other) => other !== id) });

export const useDailySolved = () => String(stored.use().daily).startsWith(today());
export const wasSolvedToday = ({ id }: Puzzle) => stored.get().daily === `${today()} ${id}`;
export const noteSolvedToday = ({ id }: Puzzle) => stored.set({ daily: `${today()} ${id}` });
