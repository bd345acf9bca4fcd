import { request, stream } from "../api/client";
import type { LineSpec } from "../api/line";
import type { BySide, Pit, Position, Rules } from "../api/types";
import type { Study } from "./study";

/** A move's worth to the side that plays it. */
export interface ScoredLine {
  pit: Pit;
  /** The move and the play expected after it, as letters. */
  moves: string;
  /** From 0 to 1, a draw counting half. */
  chances: number;
  /** Moves of both sides to a forced end; negative for a loss. */
  forced?: number;
  /** The expected final lead, once 25 seeds have settled a game that goes on. */
  margin?: number;
  /** The endgame table's value and the final score that it implies. It ignores repetition, so it is no proof. */
  table?: { value: number; score: BySide<number> };
  /** The opening book's chances, from the end of its best line, and whether it plays the move. */
  book?: { chances: number; chosen: boolean };
}

export interface Evaluation {
  depth: number;
  /** One for every legal move, the best first. */
  lines: ScoredLine[];
  done: boolean;
}

export const analyse = (line: LineSpec, signal: AbortSignal, onDeeper: (evaluation: Evaluation) => void) =>
  stream("analysis", line, signal, onDeeper);

export type Draft = Omit<Position, "text"> & { rules: Rules };

/** A problem, or else the position's text and perhaps a remark. */
export interface Checked {
  text?: string;
  problem?: string;
  remark?: string;
}

export const checkPosition = (draft: Draft, signal: AbortSignal) => request<Checked>("POST", "position", draft, signal);

export interface ListedGame {
  players: string;
  event: string;
  moves: number;
  result: string;
  problem?: string;
}

/** A study, or else a problem, or else games to choose from. */
export interface OpenedFile {
  study?: Study;
  warnings?: string[];
  problem?: string;
  games?: ListedGame[];
  /** The file has more games than are listed. */
  more?: boolean;
}

export const mostFileBytes = 4 << 20;

/** Games are numbered from 1. */
export const readFile = (file: Blob, game: number | undefined, signal: AbortSignal) =>
  request<OpenedFile>("POST", `records/read${game ? `?game=${game}` : ""}`, file, signal);

export const writeStudy = (study: Study) => request<{ text: string }>("POST", "records/write", study);
