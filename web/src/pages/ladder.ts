// How the player stands against the computer: the levels beaten, and the rung of Match me.

import { type Level, ofSide, opposite } from "../api/game";
import { type GameSummary, highestRung, lowestRung } from "../api/generated";
import { sifted } from "../backup/merges";
import { isCount, listOf, oneOf } from "../backup/shapes";
import { remembered } from "../remembered";
import { computerLevels, loneSide } from "../ui/players";

interface Ladder {
  /** Zero until a game against Match me has counted. */
  rung: number;
  beaten: Level[];
}

const onLadder = (rung: number) => Math.min(Math.max(rung, lowestRung), highestRung);

export const ladder = remembered<Ladder>(
  "oware.ladder.v1",
  { rung: 0, beaten: [] },
  {
    part: "settings",
    join(ours, theirs, sound) {
      const isRung = (rung: unknown) => isCount(rung) && onLadder(Number(rung)) === rung;
      const found = sifted<Ladder>({ rung: isRung, beaten: listOf(oneOf(computerLevels)) }, theirs, sound);
      return { ...found, ...ours, beaten: [...new Set([...(ours.beaten ?? []), ...(found.beaten ?? [])])] };
    },
  },
);

/** The games begun in this browser that have yet to count, and those of them that have had an undo or a hint. */
const uncounted = remembered("oware.uncounted.v1", { games: [] as string[], helped: [] as string[] }, null);
const mostUncounted = 50;

const keepUncounted = (games: string[], helped = uncounted.get().helped) =>
  uncounted.set({ games, helped: games.filter((id) => helped.includes(id)) });

export function noteBegun({ id, levels }: GameSummary): void {
  if (loneSide(levels)) keepUncounted([...uncounted.get().games, id].slice(-mostUncounted));
}

export function noteHelp(id: string): void {
  const { games, helped } = uncounted.get();
  if (games.includes(id)) keepUncounted(games, [...helped, id]);
}

/** Counts a game once its winner is known. A win with help earns nothing. */
export function countGame({ id, levels, outcome, rung, nextRung }: GameSummary): void {
  const { games, helped } = uncounted.get();
  const player = loneSide(levels);
  if (!outcome.winner || !player || !games.includes(id)) return;
  keepUncounted(games.filter((other) => other !== id));
  const won = outcome.winner === player;
  if (won && helped.includes(id)) return;
  const now = ladder.get();
  if (won) ladder.set({ beaten: [...new Set([...now.beaten, ofSide(levels, opposite(player))])] });
  // Other games may have moved it since this one began.
  if (rung && nextRung) ladder.set({ rung: onLadder((now.rung || rung) + nextRung - rung) });
}
