import { remembered } from "../remembered";

/** The lessons done in this browser, by id. */
export const progress = remembered<Record<string, true>>("oware.lessons.v1", {});
