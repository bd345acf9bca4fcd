// What the board draws at each point of a review.

import type { Account, Claim, Side } from "../api/generated";
import type { Drawing, Stroke } from "../board/Drawing";
import { ownerOf } from "../board/geometry";
import type { Walk } from "./useWalk";

/** The other side's harvest is a threat. */
function strokeOf(move: Account | undefined, erring: Side): Stroke | undefined {
  return move && { move, tone: move.side !== erring && move.harvest.length > 0 ? "bad" : "plain" };
}

function ringsOf({ from, pits }: Claim, erring: Side): Drawing {
  const attacked = from.some((pit) => ownerOf(pit) !== erring) && pits.every((pit) => ownerOf(pit) === erring);
  return attacked ? { threatened: pits } : { named: pits };
}

/** Whether the board shows the position in which the fault's reason can be seen. */
export function atClaim({ move, detour, choosing }: Walk): boolean {
  const claim = move?.fault?.claim;
  if (!claim || detour?.kind === "retry") return false;
  if (detour) return claim.better === (detour.kind === "better") && claim.after === detour.step;
  return choosing ? claim.after === 0 : !claim.better && claim.after === 1;
}

export function drawingOf(walk: Walk): Drawing | undefined {
  const { move, detour, choosing, variation } = walk;
  if (!move?.fault || detour?.kind === "retry") return undefined;
  const { claim, better, punishment } = move.fault;
  const erring = move.account.side;
  const rings = claim && atClaim(walk) ? ringsOf(claim, erring) : {};
  if (detour) return { ...rings, stroke: strokeOf(variation[detour.step], erring) };
  if (!choosing) {
    const reply = strokeOf(punishment[0], erring);
    return { ...rings, stroke: reply?.tone === "bad" ? reply : undefined };
  }
  if (claim?.better && better[0]) return { ...rings, stroke: { move: better[0], tone: "good" } };
  // The move played, and the pits that it leaves to the very next move.
  return { ...(claim?.after === 1 ? ringsOf(claim, erring) : rings), stroke: strokeOf(move.account, erring) };
}
