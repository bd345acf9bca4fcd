import { call } from "../api/client";
import type { Puzzle } from "../api/generated";
import { today } from "./days";
import { attempts, dueAmong } from "./history";
import { record } from "./record";

/** The puzzle that an address asks for: today's, one by its id, or else the player's next. */
export function fetchPuzzle(query: URLSearchParams, signal: AbortSignal): Promise<Puzzle> {
  const id = query.get("id") ?? (query.has("again") && dueAmong(attempts())[0]?.id);
  if (query.has("daily")) return call("dailyPuzzle", { date: today() }, signal);
  if (id) return call("getPuzzle", { id }, signal);
  const { rating, seen } = record();
  return call("nextPuzzle", { rating, seen }, signal);
}
