import type { Account, Pit, Position, Spot } from "../api/types";

export interface LessonSummary {
  id: string;
  /** It teaches good play, not a rule. */
  strategy: boolean;
  title: string;
  about: string;
  /** Its first. */
  position: Position;
}

export interface Lesson extends LessonSummary {
  /** Within a step, each task goes on from the right answer to the one before. */
  steps: Task[][];
  /** The id of the lesson that follows. */
  next?: string;
}

/** One move that a lesson asks for. */
export interface Task {
  text: string;
  spot: Spot;
  marked: Pit[];
  /** Twelve, by Pit. */
  verdicts: Verdict[];
}

export interface Verdict {
  right: boolean;
  text: string;
  /** The try and any answer by North. Empty if the pit cannot be played. */
  moves: Account[];
}

/** A move that shows a rule. */
export interface Example {
  before: Position;
  move: Account;
}
