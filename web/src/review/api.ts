import { stream } from "../api/client";
import type { LineSpec } from "../api/line";
import type { Account, BySide, Pit, Position } from "../api/types";

export type Verdict = "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface ReviewedMove {
  account: Account;
  verdict: Verdict;
  /** How much of the mover's winning chances it gave up, from 0 to 1. */
  loss: number;
  /** The rest is there for an inaccuracy, a mistake or a blunder only. */
  fault?: {
    /** Why, in a sentence or two that also name the better move. */
    text: string;
    /** The engine's line, which begins with the better move. */
    better: Account[];
    /** What the engine expects to follow the move played. */
    punishment: Account[];
    /** The pits that would be right on trying again. */
    good: Pit[];
  };
}

export interface Review {
  start: Position;
  moves: ReviewedMove[];
  /** South's winning chances, from 0 to 1, at the start and after each move. */
  chances: number[];
  /** From 0 to 100; null for a side that never had a choice. */
  accuracy: BySide<number | null>;
  /** The nodes and the tables that were used, in a sentence. */
  method: string;
  /** The game as OGN, with the review's marks, comments and lines. Absent if they would not fit. */
  record?: string;
}

/** The record, if given, must be of the same game. Aborting cancels the review. */
export async function review(
  line: LineSpec & { record?: string | undefined },
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Review> {
  let found: Review | undefined;
  await stream<{ done?: number; review?: Review }>("review", line, signal, (part) => {
    found = part.review;
    if (part.done !== undefined) onProgress(part.done);
  });
  return found as Review;
}
