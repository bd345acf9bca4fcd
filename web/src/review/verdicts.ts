// The last review, for the analysis board to show beside the same moves. It is no part of the study.

import type { Study } from "../analysis/study";
import type { Position, Review, ReviewedMove, Rules } from "../api/generated";

let last: { rules: Rules; review: Review } | undefined;

export function keepVerdicts(rules: Rules, review: Review): void {
  last = { rules, review };
}

/** By the id of each node that is a move of the reviewed game. */
export function verdictsIn({ rules, nodes }: Study, start: Position | undefined): Map<number, ReviewedMove> {
  const verdicts = new Map<number, ReviewedMove>();
  if (last?.rules !== rules || last.review.start.text !== start?.text) return verdicts;
  let at = 0;
  for (const { id, parent, letter } of nodes) {
    const move = last.review.moves[verdicts.size];
    if (parent !== at || move?.account.letter !== letter) continue;
    verdicts.set(id, move);
    at = id;
  }
  return verdicts;
}
