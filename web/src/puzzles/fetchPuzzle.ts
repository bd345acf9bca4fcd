import { call } from "../api/client";
import type { Puzzle } from "../api/generated";
import { record } from "./record";

export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The puzzle that an address asks for: today's, one by its id, or else the player's next. */
export function fetchPuzzle(query: URLSearchParams, signal: AbortSignal): Promise<Puzzle> {
  const id = query.get("id");
  if (query.has("daily")) return call("dailyPuzzle", { date: today() }, signal);
  if (id) return call("getPuzzle", { id }, signal);
  const { rating, seen } = record();
  return call("nextPuzzle", { rating, seen }, signal);
}
