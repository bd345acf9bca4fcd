import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Pit } from "../api/game";
import type { Lesson, LessonVerdict, Task } from "../api/generated";
import { progress, stepsReached } from "./progress";

/** Milliseconds for which the board rests before North answers or the verdict comes. */
const breath = 300;

interface Place {
  step: number;
  turn: number;
  /** The try under way, and how many of its moves the board has been given. */
  attempt?: { verdict: LessonVerdict; shown: number; judged: boolean };
  /** The verdict that led on to this turn of the step. */
  earlier?: LessonVerdict | undefined;
}

/** Walks through a lesson. A try is played out move by move, each waiting until the board is no longer busy. */
export function useLesson(lesson: Lesson, busy: boolean) {
  const [place, setPlace] = useState<Place>(() => {
    const reached = stepsReached.get()[lesson.id] ?? 0;
    return { step: Number.isInteger(reached) && lesson.steps[reached] ? reached : 0, turn: 0 };
  });
  const { step, turn, attempt, earlier } = place;
  const tasks = lesson.steps[step] as Task[];
  const task = tasks[turn] as Task;
  const verdict = attempt?.judged ? attempt.verdict : undefined;
  const complete = Boolean(verdict?.right) && step === lesson.steps.length - 1;

  useEffect(() => {
    if (!attempt || attempt.judged || busy) return;
    let next: Place = { ...place, attempt: { ...attempt, judged: true } };
    if (attempt.shown < attempt.verdict.moves.length) {
      next = { ...place, attempt: { ...attempt, shown: attempt.shown + 1 } };
    } else if (attempt.verdict.right && turn + 1 < tasks.length) {
      next = { step, turn: turn + 1, earlier: attempt.verdict };
    }
    const timer = setTimeout(() => setPlace(next), breath);
    return () => clearTimeout(timer);
  }, [place, busy]);

  useEffect(() => {
    if (complete) progress.set({ [lesson.id]: true });
  }, [complete, lesson.id]);

  const resumeAt = complete ? 0 : verdict?.right ? step + 1 : step;
  useLayoutEffect(() => stepsReached.set({ [lesson.id]: resumeAt }), [resumeAt, lesson.id]);

  return {
    step,
    task,
    earlier,
    verdict,
    complete,
    /** The moves of the try so far; none while the learner is choosing. */
    played: attempt?.verdict.moves.slice(0, attempt.shown) ?? [],
    play: (pit: Pit) =>
      setPlace({ ...place, attempt: { verdict: task.verdicts[pit] as LessonVerdict, shown: 1, judged: false } }),
    /** Leaves a verdict: on to the next step, or back to before a wrong try. */
    proceed: () => setPlace(verdict?.right ? { step: step + 1, turn: 0 } : { step, turn, earlier }),
  };
}
