// A position's threats, kroos and moves in hand: on the board, and in words.

import type { Facts, Spot } from "../api/generated";
import type { Drawing } from "../board/Drawing";
import { letterOf, ownerOf } from "../board/geometry";
import { t } from "../i18n";

/** The mover's biggest harvest is traced, and whatever either side could take is ringed. */
export function drawFacts({ threats, kroos }: Facts, { position, options }: Spot): Drawing {
  const own = threats.find(({ pit }) => ownerOf(pit) === position.turn);
  const move = own && options[own.pit]?.account;
  return {
    stroke: move ? { move, tone: "bad" } : undefined,
    threatened: threats.flatMap(({ targets }) => targets),
    kroos: kroos.map(({ pit }) => pit),
  };
}

export function tellFacts({ threats, movesInHand: [South, North] }: Facts): string {
  const Moves = threats.map(({ pit, seeds }) => `${letterOf(pit)}\u00a0+${seeds}`).join(", ");
  return `${Moves && t("analysis.threats", { Moves })} ${t("analysis.in-hand", { South, North })}`;
}
