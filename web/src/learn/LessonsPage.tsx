import { call } from "../api/client";
import type { LessonSummary } from "../api/generated";
import { Diagram } from "../board/Diagram";
import { t } from "../i18n";
import { useTitle } from "../ui/router";
import { Fetched } from "./Fetched";
import { Tally } from "./Outline";
import { progress } from "./progress";
import { chaptersOf, standing } from "./useCourse";
import "./course.css";

export function LessonsPage() {
  useTitle(t("learn.title"));
  return (
    <Fetched ask={(signal) => call("listLessons", {}, signal)}>{(lessons) => <Course lessons={lessons} />}</Fetched>
  );
}

function Course({ lessons }: { lessons: LessonSummary[] }) {
  const done = progress.use();
  const { next, done: doneCount, total } = standing(lessons, done);

  const card = (lesson: LessonSummary) => (
    <li key={lesson.id}>
      <a class="card course-card" href={`/learn/${lesson.id}`} data-next={lesson === next}>
        <Diagram position={lesson.position} />
        <h3>{lesson.title}</h3>
        <p class="soft">{lesson.about}</p>
        <span class="course-number" data-done={Boolean(done[lesson.id])} aria-hidden="true">
          {done[lesson.id] ? "✓" : lessons.indexOf(lesson) + 1}
        </span>
        {done[lesson.id] && <span class="sr-only">{t("learn.done")}</span>}
      </a>
    </li>
  );

  return (
    <div class="page course">
      <div class="course-head">
        <h1>{t("learn.title")}</h1>
        <p class="soft">{t("learn.intro")}</p>
        <div class="course-start">
          <a class="button primary" href={next ? `/learn/${next.id}` : "/"}>
            {next ? t(doneCount > 0 ? "learn.continue" : "learn.start") : t("learn.play")}
          </a>
          <a class="button" href="/rules">
            {t("book.title")}
          </a>
          <a class="button" href="/learn/glossary">
            {t("glossary.title")}
          </a>
        </div>
        {doneCount > 0 && (
          <p class="course-progress soft">
            <span aria-hidden="true">
              <span style={{ width: `${(100 * doneCount) / total}%` }} />
            </span>
            {t("learn.progress", { Done: doneCount, Total: total })}
          </p>
        )}
      </div>
      {chaptersOf(lessons).map((chapter) => (
        <section key={chapter.name}>
          <h2>
            {t(`learn.group.${chapter.name}`)} <Tally lessons={chapter.lessons} />
          </h2>
          <ol class="course-list">{chapter.lessons.map(card)}</ol>
        </section>
      ))}
    </div>
  );
}
