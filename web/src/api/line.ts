import { request } from "./client";
import { lettersOf } from "./game";
import type { Account, Game, Position, Rules, Side, Spot } from "./types";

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

export const lineOfGame = ({ rules, start, moves }: Pick<Game, "rules" | "start" | "moves">): LineSpec => ({
  rules,
  position: start.text,
  moves: lettersOf(moves),
});

/** More for an address to say. Whatever is empty is left out. */
type Extras = Partial<Record<"main" | Side, string | undefined>>;

export function lineUrl(
  page: "/analysis" | "/review",
  { rules, position, moves }: LineSpec,
  extras: Extras = {},
): string {
  const given = Object.entries({ position, ...extras }).filter(([, value]) => value);
  return `${page}?${new URLSearchParams({ rules, ...Object.fromEntries(given), moves })}`;
}

/** The analysis board with a whole game on it, at the position after some moves, which may leave the game. */
export const analysisUrl = (game: LineSpec, moves: string): string =>
  lineUrl("/analysis", { ...game, moves }, { main: moves === game.moves ? "" : game.moves });

export const reviewUrl = (game: LineSpec, [south, north]: string[]): string =>
  lineUrl("/review", game, { south, north });

/** The line in a page's address, if it has one. The server judges whether it is a good one. */
export function lineInUrl(search: string): LineSpec | undefined {
  const query = new URLSearchParams(search);
  if (!query.has("moves") && !query.has("position")) return undefined;
  const rules = (query.get("rules") ?? "abapa") as Rules;
  return { rules, position: query.get("position") ?? undefined, moves: query.get("moves") ?? "" };
}
