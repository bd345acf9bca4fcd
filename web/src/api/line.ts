// A line is a game that is not stored. The analysis board and the review take one in their address.

import { lettersOf } from "./game";
import { type Game, type LineSpec, type Rules, type Side, unnamedRules } from "./generated";

export const lineOfGame = ({ rules, start, moves }: Pick<Game, "rules" | "start" | "moves">): LineSpec => ({
  rules,
  position: start.text,
  moves: lettersOf(moves),
});

/** More for an address to say. Whatever is empty is left out. */
type Extras = Partial<Record<"main" | "game" | "side" | Side, string | undefined>>;

export function lineUrl(
  page: "/analysis" | "/review" | "/games",
  { rules, position, moves }: LineSpec,
  extras: Extras = {},
): string {
  const given = Object.entries({ position, ...extras }).filter(([, value]) => value);
  return `${page}?${new URLSearchParams({ rules, ...Object.fromEntries(given), moves })}`;
}

interface Origin {
  /** Of a stored game, which has its own names, date and result. */
  id?: string | undefined;
  names?: string[];
  /** The side at the foot of the board. */
  side: Side;
}

/** The analysis board with a whole game on it, at the position after some moves, which may leave the game. */
export function analysisUrl(game: LineSpec, moves: string, { id, names, side }: Origin): string {
  const about = id ? { game: id } : { south: names?.[0], north: names?.[1] };
  return lineUrl("/analysis", { ...game, moves }, { ...about, side, main: moves === game.moves ? "" : game.moves });
}

export const reviewUrl = (game: LineSpec, [south, north]: string[]): string =>
  lineUrl("/review", game, { south, north });

/** The line in a page's address, if it has one. The server judges whether it is a good one. */
export function lineInUrl(search: string): LineSpec | undefined {
  const query = new URLSearchParams(search);
  if (!query.has("moves") && !query.has("position")) return undefined;
  const rules = (query.get("rules") ?? unnamedRules) as Rules;
  return { rules, position: query.get("position") ?? undefined, moves: query.get("moves") ?? "" };
}

/** The players that an address names, as a record's tags. */
export function namesInUrl(search: string): [string, string][] {
  const query = new URLSearchParams(search);
  const tags: [string, string][] = [
    ["South", query.get("south") ?? ""],
    ["North", query.get("north") ?? ""],
  ];
  return tags.filter(([, name]) => name);
}
