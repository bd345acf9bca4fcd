import { useState } from "preact/hooks";
import type { Account, Position, Review, ReviewedMove, Side } from "../api/generated";
import type { Stepping } from "../ui/MoveList";

/** Leaves the game at the fault in hand. */
export type Detour =
  | { kind: "better" | "punishment"; step: number; playing?: boolean }
  /** In practice, one try leads on to the next without showing its answer. */
  | { kind: "retry"; practice: boolean; tried?: Account };

/** A place in a review that does not depend on the faults found before it. */
export type Bookmark = Pick<Walk, "ply" | "choosing" | "detour">;

export interface Walk {
  /** The move in hand, counted from 1; 0 at the start. */
  ply: number;
  move: ReviewedMove | undefined;
  /** The board shows the choice that the move in hand got wrong, and not yet its result. */
  choosing: boolean;
  detour: Detour | undefined;
  /** The detour's moves, from the position before the fault. */
  variation: Account[];
  position: Position;
  last: Account | undefined;
  /** Every move that leads to the position on show. */
  played: Account[];
  /** Along the variation if one is on show, or else along the game. */
  stepping: Stepping;
  goTo: (ply: number, detour?: Detour) => void;
  /**
   * The ply of the nearest fault in a direction, by one side if it is given.
   * Otherwise it passes over the computer's, unless the person made none.
   */
  faultTowards: (direction: 1 | -1, side?: Side) => number | undefined;
}

function variationOf(move: ReviewedMove | undefined, detour: Detour | undefined): Account[] {
  if (!move?.fault || !detour) return [];
  if (detour.kind === "retry") return detour.tried ? [detour.tried] : [];
  return detour.kind === "better" ? move.fault.better : [move.account, ...move.fault.punishment];
}

/** A way through a reviewed game. It stops twice at a fault: before the move, which its sentence is about, and after. */
export function useWalk({ start, moves }: Review, lonePerson: Side | undefined, from?: Bookmark): Walk {
  const stops = [0, ...moves.flatMap(({ fault }, index) => (fault ? [index + 1, index + 1] : [index + 1]))];
  const [{ stop, detour }, setPlace] = useState<{ stop: number; detour?: Detour | undefined }>(() => {
    if (!from) return { stop: 0 };
    const stop = from.choosing ? stops.indexOf(from.ply) : stops.lastIndexOf(from.ply);
    return { stop: Math.max(0, stop), detour: moves[from.ply - 1]?.fault && from.detour };
  });
  const ply = stops[stop] ?? 0;
  const move = moves[ply - 1];
  const choosing = stops[stop + 1] === ply;
  const variation = variationOf(move, detour);
  const line = detour?.kind === "retry" ? undefined : detour;
  const played = [
    ...moves.slice(0, choosing ? ply - 1 : ply).map(({ account }) => account),
    ...variation.slice(0, line?.step),
  ];
  const last = played.at(-1);
  const erring = moves.some(({ fault, account }) => fault && account.side === lonePerson) ? lonePerson : undefined;

  return {
    ply,
    move,
    choosing,
    detour,
    variation,
    played,
    last,
    position: last?.after ?? start,
    stepping: line
      ? {
          ply: line.step,
          count: variation.length,
          goTo: (step) => setPlace({ stop, detour: { kind: line.kind, step } }),
        }
      : { ply: stop, count: stops.length - 1, goTo: (next) => setPlace({ stop: next }) },
    goTo: (next, detour) => setPlace({ stop: stops.indexOf(next), detour }),
    faultTowards(direction, side = erring) {
      const faults = moves.flatMap(({ fault, account }, index) =>
        fault && (!side || account.side === side) ? [index + 1] : [],
      );
      return direction > 0 ? faults.find((other) => other > ply) : faults.findLast((other) => other < ply);
    },
  };
}
