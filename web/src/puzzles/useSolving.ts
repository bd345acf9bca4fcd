import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Pit } from "../api/game";
import type { Puzzle, PuzzleStep, PuzzleVerdict } from "../api/generated";
import type { Problem } from "./faults";
import { noteAttempt } from "./history";
import { clearHint, keepPlace, noteHint, noteSolvedToday, placeIn, wasHinted, wasSolvedToday } from "./progress";
import { rate } from "./record";

/** Milliseconds for which the board rests between moves: longer in a line that the player only watches. */
const [breath, watching] = [300, 700];

interface Place {
  step: number;
  hints: number;
  /** The try under way, and how many of its moves the board has been given. */
  attempt?: { pit: Pit; shown: number; judged: boolean };
  /** The solution is playing itself. */
  giving?: boolean | undefined;
}

const rightVerdict = (step: PuzzleStep) => step.verdicts[step.answer] as PuzzleVerdict;

function solvedPlace({ steps }: Puzzle): Place {
  const last = steps.at(-1) as PuzzleStep;
  const attempt = { pit: last.answer, shown: rightVerdict(last).moves.length, judged: true };
  return { step: steps.length - 1, hints: 0, attempt };
}

/** Walks through a puzzle. A try is played out move by move, each waiting until the board is no longer busy. */
export function useSolving(puzzle: Problem, daily: boolean, busy: boolean) {
  const [place, setPlace] = useState<Place>(() =>
    daily && wasSolvedToday(puzzle) ? solvedPlace(puzzle) : placeIn(puzzle),
  );
  const [change, setChange] = useState<number>();
  const { hints, attempt, giving } = place;
  const step = puzzle.steps[place.step] as PuzzleStep;
  const verdict = attempt && (step.verdicts[attempt.pit] as PuzzleVerdict);
  const isRight = (pit: Pit) => pit === step.answer || Boolean(puzzle.fault?.good.includes(pit));
  const right = attempt ? isRight(attempt.pit) : false;
  const lastStep = place.step === puzzle.steps.length - 1;
  const earlier = puzzle.steps.slice(0, place.step).map(rightVerdict);

  const start = (pit: Pit) => ({ pit, shown: 1, judged: false });
  function settle(result: number): void {
    if (change !== undefined) return;
    noteAttempt(puzzle, result);
    clearHint(puzzle);
    setChange(puzzle.fault ? 0 : rate(puzzle, result));
  }

  function advanced(): Place | undefined {
    if (!attempt || !verdict) return giving ? { ...place, attempt: start(step.answer) } : undefined;
    if (attempt.judged) return undefined;
    if (attempt.shown < verdict.moves.length) return { ...place, attempt: { ...attempt, shown: attempt.shown + 1 } };
    if (right && !lastStep) return { step: place.step + 1, hints: 0, giving };
    return { ...place, attempt: { ...attempt, judged: true } };
  }

  useEffect(() => {
    const next = advanced();
    if (busy || !next) return;
    const watched = (giving || !right) && !next.attempt?.judged;
    const timer = setTimeout(() => setPlace(next), watched ? watching : breath);
    return () => clearTimeout(timer);
  }, [place, busy]);

  const over = giving || (right && lastStep);
  useLayoutEffect(() => keepPlace(puzzle, over ? 0 : place.step, over ? 0 : hints), [over, place.step, hints]);

  const mood = giving ? "shown" : attempt && !right ? "wrong" : attempt?.judged ? "solved" : "task";
  return {
    step,
    mood,
    change,
    hints: attempt ? 0 : hints,
    choosing: !attempt && !giving,
    finished: right && Boolean(attempt?.judged),
    /** What there is to say of the last try, once it has been played out. */
    said: attempt?.judged ? verdict?.text : attempt || giving ? "" : earlier.at(-1)?.text,
    /** Every move on the board so far. */
    played: [...earlier.flatMap(({ moves }) => moves), ...(verdict?.moves.slice(0, attempt?.shown) ?? [])],
    play(pit: Pit) {
      if (!isRight(pit)) settle(0);
      else if (lastStep) {
        settle(wasHinted(puzzle) ? 0.5 : 1);
        if (daily) noteSolvedToday(puzzle);
      }
      setPlace({ ...place, attempt: start(pit) });
    },
    hint() {
      if (hints > 0) settle(0);
      else if (change === undefined) noteHint(puzzle);
      setPlace({ ...place, hints: hints + 1 });
    },
    retry: () => setPlace({ step: place.step, hints }),
    restart: () => setPlace({ step: 0, hints: 0 }),
    giveUp() {
      settle(0);
      setPlace({ step: place.step, hints: 0, giving: true });
    },
  } as const;
}

export type Solving = ReturnType<typeof useSolving>;
