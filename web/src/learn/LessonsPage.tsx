import { call } from "../api/client";
import { type LessonSummary, ruleOffers } from "../api/generated";
import { Diagram } from "../board/Diagram";
import { t } from "../i18n";
import { useTitle } from "../ui/router";
import { Fetched } from "./Fetched";
import { progress } from "./progress";
import "./course.css";

const groups = ["rules", "local", "strategy"] as const;

function groupOf({ id, strategy }: LessonSummary): (typeof groups)[number] {
  if (ruleOffers.some(({ lesson }) => lesson === id)) return "local";
  return strategy ? "strategy" : "rules";
}

export function LessonsPage() {
  useTitle(t("learn.title"));
  return (
    <Fetched ask={(signal) => call("listLessons", {}, signal)}>{(lessons) => <Course lessons={lessons} />}</Fetched>
  );
}

function Course({ lessons }: { lessons: LessonSummary[] }) {
  const done = progress.use();
  const doneCount = lessons.filter(({ id }) => done[id]).length;
  const next = lessons.find(({ id }) => !done[id]);

  const card = (lesson: LessonSummary, index: number) => (
    <li key={lesson.id}>
      <a class="card course-card" href={`/learn/${lesson.id}`} data-next={lesson === next}>
        <Diagram position={lesson.position} />
        <h3>{lesson.title}</h3>
        <p class="soft">{lesson.about}</p>
        <span class="course-number" data-done={Boolean(done[lesson.id])} aria-hidden="true">
          {done[lesson.id] ? "✓" : index + 1}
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
          {doneCount > 0 && <span class="soft">{t("learn.progress", { Done: doneCount, Total: lessons.length })}</span>}
        </div>
      </div>
      {groups.map((group) => (
        <section key={group}>
          <h2>{t(`learn.group.${group}`)}</h2>
          <ol class="course-list">{lessons.map((lesson, i) => groupOf(lesson) === group && card(lesson, i))}</ol>
        </section>
      ))}
    </div>
  );
}
