// How what a backup holds joins what this browser remembers.

import type { Check, Fields, Shape } from "./shapes";

/** Passes a value of the backup's that is there and is sound. One that is not sound is counted, to tell the player. */
export type Sieve = (value: unknown, check: Check) => boolean;

export interface Merge<T> {
  /** What the player is told has been restored. */
  part: "lessons" | "puzzles" | "analyses" | "study" | "settings";
  /** Returns the fields to change. Ours has only those that have been set, and theirs may hold anything. */
  join(ours: Partial<T>, theirs: Fields, sound: Sieve): Partial<T>;
}

/** The backup's sound fields. */
export const sifted = <T>(shape: Shape<T>, theirs: Fields, sound: Sieve) =>
  Object.fromEntries(
    Object.entries<Check>(shape).flatMap(([field, check]) =>
      sound(theirs[field], check) ? [[field, theirs[field]]] : [],
    ),
  ) as Partial<T>;

/** The backup's choices, where the player has made none. */
export const whereUnchosen = <T>(shape: NoInfer<Shape<T>>): Merge<T> => ({
  part: "settings",
  join: (ours, theirs, sound) => ({ ...sifted(shape, theirs, sound), ...ours }),
});

/** Both lists, with ours last. */
export const union = (ours: string[] = [], theirs: string[] = []): string[] => {
  const known = new Set([ours].flat());
  return [...new Set(theirs.filter((item) => !known.has(item))), ...known];
};

/** Of each thing, the version that was changed last. They come oldest first, in the same order on every device. */
export function latestOfEach<T extends { at: number }>(all: T[], idOf: (thing: T) => string): T[] {
  const ordered = [...all].sort((a, b) => a.at - b.at || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  const latest = new Map(ordered.map((thing, index) => [idOf(thing), index]));
  return ordered.filter((thing, index) => latest.get(idOf(thing)) === index);
}

/** A time for a change that comes after all of these, even if another device's clock is ahead. */
export const afterAll = (all: { at: number }[]): number => Math.max(Date.now(), ...all.map(({ at }) => at + 1));
