import { matching } from "../backup/shapes";

/** The player's date so many days from now, as in 2027-03-01. */
export function dayIn(days: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

export const today = () => dayIn(0);

export const isDay = matching(/^\d{4}-\d\d-\d\d$/);

/** The days that a failed task stays away, growing each time that it is done right. */
export const waits = [1, 3, 7, 21];

export const longerWait = (earlier: number): number | undefined => waits.find((days) => days > earlier);
