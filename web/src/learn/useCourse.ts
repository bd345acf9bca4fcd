import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import type { LessonSummary } from "../api/generated";
import { progress } from "./progress";

export interface Course {
  lessons: LessonSummary[];
  /** The first lesson not yet done; none once the course is finished. */
  next: LessonSummary | undefined;
  done: number;
  total: number;
}

export function standing(lessons: LessonSummary[], finished: Record<string, true>): Course {
  const left = lessons.filter(({ id }) => !finished[id]);
  return { lessons, next: left[0], done: lessons.length - left.length, total: lessons.length };
}

/** How far the player has come, for a page that can do without it: undefined until the lessons are listed, or if they cannot be. */
export function useCourse(): Course | undefined {
  const finished = progress.use();
  const [lessons, setLessons] = useState<LessonSummary[]>();
  useEffect(() => {
    const leaving = new AbortController();
    call("listLessons", {}, leaving.signal).then(setLessons, () => {});
    return () => leaving.abort();
  }, []);
  return lessons && standing(lessons, finished);
}

/** The lessons by chapter, in the course's order. */
export const chaptersOf = (lessons: LessonSummary[]) =>
  [...new Set(lessons.map(({ chapter }) => chapter))].map((name) => ({
    name,
    lessons: lessons.filter(({ chapter }) => chapter === name),
  }));
