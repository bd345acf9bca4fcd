// Small ways of reading what the server sends.

import type { BySide, Haul, Rules, Side } from "./types";

export const ruleSets: Rules[] = ["traditional", "abapa", "playstrategy", "awari"];

export const sides: BySide<Side> = ["south", "north"];

export const opposite = (side: Side): Side => (side === "south" ? "north" : "south");

export const ofSide = <T>(pair: BySide<T>, side: Side): T => (side === "south" ? pair[0] : pair[1]);

export const seedsIn = (hauls: Haul[]): number => hauls.reduce((sum, { seeds }) => sum + seeds, 0);

export const lettersOf = (moves: readonly { letter: string }[]): string => moves.map(({ letter }) => letter).join("");
