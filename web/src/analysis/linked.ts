// The study that the analysis board's address names.

import { call } from "../api/client";
import { codeOf } from "../api/error";
import type { LineSpec, StudyNode } from "../api/generated";
import { namesInUrl } from "../api/line";
import { blank, extend, mainLine, type Study, specOf } from "./study";

/** A stored game opens only for its players. For anybody else the address still has its moves. */
async function storedGame(id: string): Promise<Study | undefined> {
  try {
    return await call("gameStudy", { id });
  } catch (error) {
    if (codeOf(error) === "not-found" || codeOf(error) === "still-playing") return undefined;
    throw error;
  }
}

/** Whether a study has a game's names, date and result. */
const tellsOf = (study: Study, game: Study) =>
  game.tags.every(([name, value]) => study.tags.some((tag) => tag[0] === name && tag[1] === value)) &&
  (!game.decision ||
    (game.decision.ending === study.decision?.ending && game.decision.winner === study.decision.winner));

function hasLine({ nodes }: Study, line: StudyNode[]): boolean {
  let at: number | undefined = 0;
  for (const { letter } of line) at = nodes.find((node) => node.parent === at && node.letter === letter)?.id;
  return at !== undefined;
}

/** A link into the game at hand, as from its review, keeps that study with its comments and variations. */
export async function linkedStudy(link: LineSpec, search: string, own: Study) {
  const query = new URLSearchParams(search);
  const [id, main] = [query.get("game"), query.get("main")];
  const [linked, whole, start, stored] = await Promise.all([
    call("playLine", link),
    main ? call("playLine", { ...link, moves: main }) : undefined,
    call("playLine", specOf(own, [])),
    id ? storedGame(id) : undefined,
  ]);
  const along = (base: Study, { moves }: typeof linked) => extend({ ...base, at: 0 }, moves);
  const game: Study =
    stored ?? along({ ...blank(link.rules, link.position), tags: namesInUrl(search) }, whole ?? linked);
  const sameStart = link.rules === own.rules && linked.start.text === start.start.text;
  const namesNoGame = !main && link.moves === ""; // so it is not the library's game, which Save would then change
  const atHand = game.kept
    ? own.kept?.id === game.kept.id && (own.kept.mark === game.kept.mark || !!own.unsaved)
    : sameStart &&
      !(own.kept && namesNoGame) &&
      tellsOf(own, game) &&
      (!stored || hasLine(own, mainLine(stored))) &&
      along(own, whole ?? linked).nodes.length === own.nodes.length;
  return { study: along(atHand ? own : game, linked), atHand };
}
