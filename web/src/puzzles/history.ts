// How each puzzle went, and when a failed one comes back.

import { isCount, isFlag, isText, listOf, oneOf, optional, shaped } from "../backup/shapes";
import { remembered } from "../remembered";
import { dayIn, isDay, longerWait, today, waits } from "./days";

export interface Attempt {
  id: string;
  /** The puzzle's difficulty, or 0 if it has none. */
  rating: number;
  /** 1 unaided, 0.5 with a hint, or 0. */
  result: number;
  day: string;
  /** It had been tried before. */
  repeat: boolean;
  /** The day on which it comes back, and the days between the two. */
  due?: string | undefined;
  wait?: number | undefined;
}

const mostKept = 500;

const isAttempt = shaped<Attempt>({
  id: isText,
  rating: isCount,
  result: oneOf([0, 0.5, 1]),
  day: isDay,
  repeat: isFlag,
  due: optional(isDay),
  wait: optional(oneOf(waits)),
});
const sound = (attempts: unknown): Attempt[] => (Array.isArray(attempts) ? attempts.filter(isAttempt) : []);

/** The last attempt at each puzzle. Those that will not come back are the first to be forgotten. */
function pruned(attempts: Attempt[]): Attempt[] {
  const latest = new Map(attempts.map((attempt) => [attempt.id, attempt]));
  let spare = latest.size - mostKept;
  return attempts
    .filter((attempt) => latest.get(attempt.id) === attempt)
    .filter(({ due }, index, all) => due || index === all.length - 1 || spare-- <= 0)
    .slice(-mostKept);
}

const stored = remembered(
  "oware.puzzle-history.v1",
  { attempts: [] as Attempt[] },
  {
    part: "puzzles",
    join(ours, theirs, passes) {
      if (!passes(theirs.attempts, listOf(isAttempt))) return {};
      const both = [...sound(theirs.attempts), ...sound(ours.attempts)];
      return { attempts: pruned(both.sort((a, b) => a.day.localeCompare(b.day))) };
    },
  },
);

/** The latest is last. */
export const attempts = () => sound(stored.get().attempts);
export const useAttempts = () => sound(stored.use().attempts);

export const dueAmong = (all: Attempt[]) => all.filter(({ due }) => due && due <= today());

export function forget(id: string): void {
  stored.set({ attempts: attempts().filter((attempt) => attempt.id !== id) });
}

export function noteAttempt({ id, rating }: { id: string; rating: number }, result: number): void {
  const before = attempts().find((attempt) => attempt.id === id);
  // With the solution fresh in mind, solving it proves nothing.
  const early = before?.due && before.due > today() && result > 0;
  const earlier = before?.wait;
  const wait = result === 0 ? waits[0] : result < 1 || !earlier ? earlier : longerWait(earlier);
  const due = wait ? dayIn(wait) : undefined;
  const attempt = early ? before : { id, rating, result, day: today(), repeat: Boolean(before), due, wait };
  stored.set({ attempts: pruned([...attempts().filter((other) => other.id !== id), attempt]) });
}
