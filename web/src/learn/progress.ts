import type { Merge } from "../backup/merges";
import { type Check, isCount, oneOf } from "../backup/shapes";
import { remembered } from "../remembered";

/** Adds what a backup says of the lessons in which it has come further. */
const furthest = <T>(check: Check): Merge<Record<string, T>> => ({
  part: "lessons",
  join: (ours, theirs, sound) =>
    Object.fromEntries(
      Object.entries(theirs).filter(([id, value]) => sound(value, check) && Number(value) > Number(ours[id] ?? 0)),
    ) as Record<string, T>,
});

/** The lessons done in this browser, by id. */
export const progress = remembered<Record<string, true>>("oware.lessons.v1", {}, furthest(oneOf([true])));

/** The step that each lesson was left at, by id. */
export const stepsReached = remembered<Record<string, number>>("oware.lesson-steps.v1", {}, furthest(isCount));
