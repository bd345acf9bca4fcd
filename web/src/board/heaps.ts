// Which seed lies where. Seeds keep their identity, so that each keeps its looks and its place.

import type { Account, Position } from "../api/generated";
import { type Hollow, storeOf } from "./geometry";

export type Seed = number;
/** The seeds of each Hollow and then of the hand, in the order in which they fell. */
export type Heaps = Seed[][];
export type Gathering = Account["gathering"];

export const inHand = 14;

export const countIn = (heaps: Heaps, hollow: Hollow): number => heaps[hollow]?.length ?? 0;

/** How many seeds each heap has in a position, once any gathering is done. */
export function countsOf(position: Position, gathering: Gathering = []): number[] {
  const counts = [...position.pits, ...position.stores, 0];
  for (const { pit, seeds, to } of gathering) {
    counts[pit] = (counts[pit] ?? 0) - seeds;
    counts[storeOf(to)] = (counts[storeOf(to)] ?? 0) + seeds;
  }
  return counts.map((count) => Math.max(0, count));
}

export const holds = (heaps: Heaps, counts: number[]): boolean =>
  counts.every((count, hollow) => countIn(heaps, hollow) === count);

/** Moves seeds from the top of one heap to the top of another. */
export function carry(heaps: Heaps, from: Hollow, to: Hollow, count: number): Heaps {
  const kept = Math.max(0, countIn(heaps, from) - count);
  const taken = heaps[from]?.slice(kept) ?? [];
  return heaps.map((heap, at) => (at === from ? heap.slice(0, kept) : at === to ? [...heap, ...taken] : heap));
}

/** Heaps with the given counts, disturbing as few seeds as can be. */
export function arrange(counts: number[], from: Heaps = []): Heaps {
  const spare = from.flatMap((heap, hollow) => heap.slice(counts[hollow]));
  let fresh = Math.max(-1, ...from.flat()) + 1;
  return counts.map((count, hollow) =>
    Array.from({ length: count }, (_, index) => from[hollow]?.[index] ?? spare.pop() ?? fresh++),
  );
}
