import { request } from "./client";
import { lettersOf } from "./game";
import type { Account, Game, Position, Rules, Spot } from "./types";

/** A game that is not stored. The analysis board and the review take one in their address. */
export interface LineSpec {
  rules: Rules;
  /** Absent for the opening position. */
  position?: string | undefined;
  /** Letters, run together. */
  moves: string;
}

export const playLine = (line: LineSpec, signal?: AbortSignal) =>
  request<{ start: Position; moves: Account[]; now: Spot }>("POST", "line", line, signal);

export const lineOfGame = ({ rules, start, moves }: Game): LineSpec => ({
  rules,
  position: start.text,
  moves: lettersOf(moves),
});

function urlOf(page: string, { rules, position, moves }: LineSpec, main: string): string {
  return `${page}?${new URLSearchParams({ rules, ...(position && { position }), ...(main && { main }), moves })}`;
}

export const lineUrl = (page: "/analysis" | "/review", line: LineSpec): string => urlOf(page, line, "");

/** The analysis board with a whole game on it, at the position after some moves, which may leave the game. */
export const analysisUrl = (game: LineSpec, moves: string): string =>
  urlOf("/analysis", { ...game, moves }, moves === game.moves ? "" : game.moves);

/** The line in a page's address, if it has one. The server judges whether it is a good one. */
export function lineInUrl(search: string): LineSpec | undefined {
  const query = new URLSearchParams(search);
  if (!query.has("moves") && !query.has("position")) return undefined;
  const rules = (query.get("rules") ?? "abapa") as Rules;
  return { rules, position: query.get("position") ?? undefined, moves: query.get("moves") ?? "" };
}
