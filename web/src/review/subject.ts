// The game that the review page's address names.

import { desk } from "../analysis/desk";
import { blank, extend, mainLine, type Study } from "../analysis/study";
import { call } from "../api/client";
import { lettersOf } from "../api/game";
import type { Game, LineSpec, Side } from "../api/generated";
import { lineInUrl, lineOfGame, namesInUrl } from "../api/line";
import { t } from "../i18n";
import { loneSide, shortName } from "../ui/players";
import { currentSearch } from "../ui/router";

export interface Subject {
  line: LineSpec;
  /** Set for a stored game. */
  game?: Game;
  study?: Study | undefined;
}

/** The side that the visitor played, if it was only one. */
export const learnerOf = (game: Game | undefined): Side | undefined =>
  game && (game.room?.you ?? loneSide(game.levels));

/** Who played. */
export interface Cast {
  /** The side that is called "you". */
  reader: Side | undefined;
  name: (side: Side) => string;
}

export function castOf(game: Game | undefined): Cast {
  const query = new URLSearchParams(currentSearch());
  const reader = learnerOf(game);
  function name(side: Side): string {
    if (!game) return query.get(side) || t(`side.${side}`);
    // "Match me" cannot be the subject of a sentence.
    return game.rung && side !== reader ? t("setup.computer") : shortName(game, side);
  }
  return { reader, name };
}

/** The address gives a game by its id or by its moves. */
export async function subjectInUrl(signal: AbortSignal): Promise<Subject | undefined> {
  const id = new URLSearchParams(currentSearch()).get("game");
  if (id) {
    const [study, game] = await Promise.all([call("gameStudy", { id }, signal), call("getGame", { id }, signal)]);
    return { game, study, line: lineOfGame(game) };
  }
  const line = lineInUrl(currentSearch());
  return line && { line, study: onTheBoard(line) };
}

/** The study on the analysis board, if it is of this game. */
function onTheBoard(line: LineSpec): Study | undefined {
  const { study } = desk.get();
  const sameStart = study.rules === line.rules && study.position === line.position;
  return sameStart && lettersOf(mainLine(study)) === line.moves ? study : undefined;
}

/** A study with only the moves and the players' names. */
async function studyOf(line: LineSpec, signal: AbortSignal): Promise<Study> {
  const { moves } = await call("playLine", line, signal);
  return { ...extend(blank(line.rules, line.position), moves), tags: namesInUrl(currentSearch()) };
}

/** The fullest record of the game that is at hand, for the review to annotate. Without one it makes its own. */
export async function recordOf({ line, study }: Subject, signal: AbortSignal): Promise<string | undefined> {
  try {
    return (await call("writeStudy", study ?? (await studyOf(line, signal)), signal)).text;
  } catch {
    return undefined;
  }
}
