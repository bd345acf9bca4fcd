import { useEffect, useRef, useState } from "preact/hooks";
import type { Account, Outcome, Position } from "../api/generated";
import type { Stepping } from "./MoveList";

/** A game as far as it is known. */
export interface Line {
  start: Position;
  moves: Account[];
  outcome: Outcome;
  gathering: Account["gathering"];
}

/** A line after so many moves. */
export interface Frame {
  ply: number;
  position: Position;
  last: Account | undefined;
  /** Only at the line's end. */
  outcome: Outcome | undefined;
  gathering: Account["gathering"] | undefined;
}

export interface Playback extends Stepping {
  /** For the board. */
  frame: Frame;
  onBusy: (busy: boolean) => void;
  /** The last frame whose animation has ended: words and scores follow this one. */
  settled: Frame;
  /** The moves that have been put on the board. */
  moves: Account[];
  /** The player has stepped back. */
  browsing: boolean;
}

/** Between one move's end and the answer to it, so that they read as two. */
const breathMs = 300;

function frameAt(line: Line, ply: number): Frame {
  const last = line.moves[ply - 1];
  const atEnd = ply === line.moves.length;
  return {
    ply,
    last,
    position: last?.after ?? line.start,
    outcome: atEnd ? line.outcome : undefined,
    gathering: atEnd ? line.gathering : undefined,
  };
}

const identify = ({ ply, position, outcome }: Frame) => `${ply} ${position.text} ${outcome?.ending}`;

/** All but the new moves of the last turn that must wait. A turn has two if its player moved again. */
function shownAtOnce(moves: Account[], revealed: number, waits: (move: Account) => boolean): number {
  const side = moves.at(-1)?.side;
  return 1 + moves.findLastIndex((move, index) => index < revealed || move.side !== side || !waits(move));
}

/** Paces a line for a board. A new move that waitsItsTurn is held back until the one before it has been seen. */
export function usePlayback(line: Line, waitsItsTurn: (move: Account) => boolean): Playback {
  const total = line.moves.length;
  const [revealed, setRevealed] = useState(total);
  const [cursor, setCursor] = useState<number | null>(null);
  const count = shownAtOnce(line.moves, revealed, waitsItsTurn);
  const held = count < total;
  const browsing = cursor !== null && cursor < count;
  const frame = frameAt(line, browsing ? cursor : count);
  const frameId = identify(frame);

  const [settled, setSettled] = useState(frame);
  const board = useRef({ busy: false, frame }).current;
  board.frame = frame;
  // The board's effects run before this one, so by now it has said whether it animates the frame.
  useEffect(() => {
    if (!board.busy) setSettled(board.frame);
  }, [frameId, board]);

  const resting = settled.ply === frame.ply;
  useEffect(() => {
    if (!held) return setRevealed(total);
    if (!resting) return;
    const timer = setTimeout(() => setRevealed(count + 1), breathMs);
    return () => clearTimeout(timer);
  }, [held, resting, count]);

  useEffect(() => {
    if (!browsing) setCursor(null);
  }, [browsing]);

  return {
    frame,
    settled,
    browsing,
    count,
    ply: frame.ply,
    moves: line.moves.slice(0, count),
    goTo: (ply) => setCursor(ply < count ? ply : null),
    onBusy(busy) {
      board.busy = busy;
      if (!busy) setSettled(board.frame);
    },
  };
}
