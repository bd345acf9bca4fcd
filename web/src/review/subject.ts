// The game that the review page's address names.

import { writeStudy } from "../analysis/api";
import { desk } from "../analysis/desk";
import { blank, extend, mainLine, type Study } from "../analysis/study";
import { games } from "../api/client";
import { lettersOf } from "../api/game";
import { type LineSpec, lineInUrl, lineOfGame, playLine } from "../api/line";
import type { Game } from "../api/types";

export interface Subject {
  line: LineSpec;
  /** Set for a stored game. */
  game?: Game;
}

/** The address gives a game by its id or by its moves. */
export async function subjectInUrl(signal: AbortSignal): Promise<Subject | undefined> {
  const id = new URLSearchParams(location.search).get("game");
  if (id) return games.get(id, signal).then((game) => ({ game, line: lineOfGame(game) }));
  const line = lineInUrl(location.search);
  return line && { line };
}

/** The study on the analysis board if it is of this game, or else one with only the moves and the players' names. */
async function studyOf(line: LineSpec, signal: AbortSignal): Promise<Study> {
  const { study } = desk.get();
  const sameStart = study.rules === line.rules && study.position === line.position;
  if (sameStart && lettersOf(mainLine(study)) === line.moves) return study;
  const query = new URLSearchParams(location.search);
  const tags: Study["tags"] = [
    ["South", query.get("south") ?? ""],
    ["North", query.get("north") ?? ""],
  ];
  const { moves } = await playLine(line, signal);
  return { ...extend(blank(line.rules, line.position), moves), tags: tags.filter(([, name]) => name) };
}

/** The fullest record of the game that is at hand, for the review to annotate. Without one it makes its own. */
export function recordOf({ line, game }: Subject, signal: AbortSignal): Promise<string | undefined> {
  const text = game
    ? games.record(game.id, signal)
    : studyOf(line, signal)
        .then(writeStudy)
        .then(({ text }) => text);
  return text.catch(() => undefined);
}
