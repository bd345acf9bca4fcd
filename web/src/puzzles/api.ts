import { request } from "../api/client";
import type { Account, Pit, Spot } from "../api/types";
import { record } from "./record";

/** The solver is always South, under the abapa rules. */
export interface Puzzle {
  id: string;
  rating: number;
  themes: string[];
  steps: Step[];
}

/** One move to find. */
export interface Step {
  spot: Spot;
  answer: Pit;
  /** The idea, and then the pit. */
  hints: [string, string];
  /** Twelve, by Pit; null for one that cannot be played. */
  verdicts: (Verdict | null)[];
}

export interface Verdict {
  text: string;
  /** The move itself, and then North's answer or the refutation. */
  moves: Account[];
}

function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The puzzle that an address asks for: today's, one by its id, or else the player's next. */
export function fetchPuzzle(query: URLSearchParams, signal: AbortSignal): Promise<Puzzle> {
  const id = query.get("id");
  if (query.has("daily")) return request("GET", `puzzles/daily/${today()}`, undefined, signal);
  if (id) return request("GET", `puzzles/${encodeURIComponent(id)}`, undefined, signal);
  const { rating, seen } = record();
  return request("POST", "puzzles/next", { rating, seen }, signal);
}
