import type { LessonSummary } from "../api/generated";
import { t } from "../i18n";
import { progress } from "./progress";
import { type Course, chaptersOf } from "./useCourse";
import "./outline.css";

/** How many of a chapter's lessons are done. */
export function Tally({ lessons }: { lessons: LessonSummary[] }) {
  const finished = progress.use();
  const done = lessons.filter(({ id }) => finished[id]).length;
  return (
    <span class="course-tally" data-done={done === lessons.length}>
      {done}/{lessons.length}
    </span>
  );
}

/** The course beside a lesson, with that lesson's chapter open. */
export function Outline({ course, current }: { course: Course | undefined; current: LessonSummary }) {
  const finished = progress.use();
  return (
    <nav class="outline" aria-label={t("learn.outline")}>
      <h2>{t("learn.outline")}</h2>
      {chaptersOf(course?.lessons ?? []).map(({ name, lessons }) => (
        <details key={name} open={name === current.chapter}>
          <summary>
            {t(`learn.group.${name}`)} <Tally lessons={lessons} />
          </summary>
          {lessons.map(({ id, title }) => (
            <a
              key={id}
              href={`/learn/${id}`}
              aria-current={id === current.id && "page"}
              data-done={Boolean(finished[id])}
            >
              {title}
              {finished[id] && <span class="sr-only"> {t("learn.done")}</span>}
            </a>
          ))}
        </details>
      ))}
      <a class="button" href="/learn/glossary">
        {t("glossary.title")}
      </a>
    </nav>
  );
}
