import { remembered } from "../remembered";

/** The lessons done in this browser, by id. */
export const progress = remembered<Record<string, true>>("oware.lessons.v1", {});

/** The step that each lesson was left at, by id. */
export const stepsReached = remembered<Record<string, number>>("oware.lesson-steps.v1", {});
