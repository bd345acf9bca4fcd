import { call } from "../api/client";
import { codeOf } from "../api/error";
import { puzzleThemes } from "../api/generated";
import { today } from "./days";
import { faultId, keptFaults, type Problem, problemOf } from "./faults";
import { attempts, dueAmong, forget } from "./history";
import { record } from "./record";

/** Where the next puzzle comes from, as an address has it: "theme=NAME", "again", "own", or "" for a mixture. */
export function sourceIn(query: URLSearchParams): string {
  const theme = puzzleThemes.find((name) => name === query.get("theme"));
  if (theme) return `theme=${theme}`;
  if (query.has("again") && dueAmong(attempts()).length > 0) return "again";
  return query.has("own") && keptFaults().length > 0 ? "own" : "";
}

function byId(id: string, signal: AbortSignal): Promise<Problem> {
  const fault = keptFaults().find((kept) => faultId(kept) === id);
  return fault ? problemOf(fault, signal) : call("getPuzzle", { id }, signal);
}

/** The puzzle that is waiting, if one is. In a mixture, those that are due take turns with new ones. */
function waiting(source: string): string | undefined {
  const tried = attempts();
  if (source === "own") {
    const place = (id: string) => tried.findIndex((attempt) => attempt.id === id);
    return keptFaults()
      .map(faultId)
      .reverse()
      .sort((a, b) => place(a) - place(b))[0];
  }
  return source === "again" || (!source && !tried.at(-1)?.repeat) ? dueAmong(tried)[0]?.id : undefined;
}

/** The puzzle that an address asks for: today's, one by its id, or else the player's next. */
export async function fetchPuzzle(query: URLSearchParams, signal: AbortSignal): Promise<Problem> {
  const [id, source] = [query.get("id"), sourceIn(query)];
  if (query.has("daily")) return call("dailyPuzzle", { date: today() }, signal);
  if (id) return byId(id, signal);
  const next = waiting(source);
  if (next) {
    try {
      return await byId(next, signal);
    } catch (error) {
      if (codeOf(error) !== "not-found") throw error;
      forget(next);
      return fetchPuzzle(query, signal);
    }
  }
  const { rating, seen } = record();
  return call("nextPuzzle", { rating, seen, theme: new URLSearchParams(source).get("theme") ?? undefined }, signal);
}
