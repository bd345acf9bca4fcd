// Small ways of reading what the core sends.

import type { Account, Haul, Side } from "./generated";

/** South's figure, then North's. */
export type BySide<T> = [T, T];
/** 0 to 5 are South's A to F, and 6 to 11 are North's a to f. */
export type Pit = number;
/** Who plays a side: 0 for a person, or the computer's level, 1 to 10. */
export type Level = number;

export const sides: BySide<Side> = ["south", "north"];

export const opposite = (side: Side): Side => (side === "south" ? "north" : "south");

export const ofSide = <T>(pair: BySide<T>, side: Side): T => (side === "south" ? pair[0] : pair[1]);

export const seedsIn = (hauls: Haul[]): number => hauls.reduce((sum, { seeds }) => sum + seeds, 0);

export const lettersOf = (moves: readonly { letter: string }[]): string => moves.map(({ letter }) => letter).join("");

/** All of a game's moves, from those known before and an answer that has only the new ones. */
export const allMoves = (
  known: Account[] | undefined,
  { kept, moves }: { kept: number; moves: Account[] },
): Account[] => (known ?? []).slice(0, kept).concat(moves);

/** Whether a move begins a row of a scoresheet. Only North's answer to South does not: a side may move twice running. */
export const opensRow = (moves: readonly Account[], index: number): boolean =>
  moves[index]?.side === "south" || moves[index - 1]?.side !== "south";
