import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Lesson, Option, Task } from "../api/generated";
import { Board } from "../board/Board";
import { ownRules } from "../friends/rules";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { useTitle } from "../ui/router";
import { Stage, useRoomy } from "../ui/Stage";
import { Fetched } from "./Fetched";
import { Outline } from "./Outline";
import { progress } from "./progress";
import { type Course, useCourse } from "./useCourse";
import { useLesson } from "./useLesson";
import "../ui/task-card.css";
import "./lesson.css";

export function LessonPage({ id }: { id: string }) {
  const course = useCourse();
  return (
    <Fetched key={id} ask={(signal) => call("getLesson", { id }, signal)}>
      {(lesson) => <Classroom lesson={lesson} course={course} />}
    </Fetched>
  );
}

/** The board refuses a pit in the lesson's words, and gives no warning of an ending that the task is about. */
const optionsOf = ({ spot, verdicts }: Task): Option[] =>
  spot.options.map(({ account, text }, pit) => ({ account, text: account ? text : (verdicts[pit]?.text ?? text) }));

/** Somebody whose language has its own rule set must not take another set's lesson for it. */
function caution({ rules }: Lesson): string {
  const own = ownRules();
  return own && own !== rules ? t("learn.rules", { Name: t(`rules.${rules}.name`), Own: t(`rules.${own}.name`) }) : "";
}

/** Hands the focus to the button under a verdict, and afterwards back to where it was. */
function useLentFocus(lent: boolean) {
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!lent) return;
    const owner = document.activeElement;
    actions.current?.querySelector<HTMLElement>(".primary")?.focus();
    return () => {
      if (owner instanceof HTMLElement) owner.focus();
    };
  }, [lent]);
  return actions;
}

/** The lesson that follows, and at the end of a chapter of good play, where to use it. */
function whatNext({ next, chapter, strategy }: Lesson, course: Course | undefined): string {
  const following = course?.lessons.find(({ id }) => id === next);
  const use = strategy && (!next || (following && following.chapter !== chapter)) && t("learn.use");
  return [use, following && t("learn.then", { Lesson: following.title })].filter(Boolean).join(" ");
}

function Classroom({ lesson, course }: { lesson: Lesson; course: Course | undefined }) {
  useTitle(lesson.title);
  const [busy, setBusy] = useState(false);
  const [explanation, setExplanation] = useState("");
  const { step, task, earlier, verdict, complete, played, play, proceed } = useLesson(lesson, busy);
  const options = useMemo(() => optionsOf(task), [task]);
  const actions = useLentFocus(verdict !== undefined);
  const roomy = useRoomy();
  // With no room beside the board, a new idea is told before its first task.
  const [telling, setTelling] = useState(!roomy && lesson.strategy && step === 0 && !progress.get()[lesson.id]);
  const last = played.at(-1);
  const mood = verdict ? (verdict.right ? "right" : "wrong") : "task";

  return (
    <div class="lesson">
      <Stage
        board={
          <Board
            position={last?.after ?? task.spot.position}
            last={last ?? earlier?.moves.at(-1)}
            gathering={last?.gathering}
            options={last ? undefined : options}
            bottom="south"
            unaided={lesson.strategy}
            marked={last && mood !== "wrong" ? [] : task.marked}
            onPlay={({ pit }) => play(pit)}
            onExplain={setExplanation}
            onBusy={setBusy}
          />
        }
        bottom={
          roomy && (
            <section class="lesson-idea">
              <h2>{t("learn.idea")}</h2>
              <p>{lesson.idea}</p>
            </section>
          )
        }
        panel={
          <div class="task-card lesson-card" data-mood={mood}>
            <div class="lesson-head">
              <h1>{lesson.title}</h1>
              <span
                class="lesson-steps"
                role="img"
                aria-label={t("learn.step", { Step: step + 1, Total: lesson.steps.length })}
              >
                {lesson.steps.map((_, n) => (
                  <span key={n} data-done={n < step || (n === step && mood === "right")} data-current={n === step} />
                ))}
              </span>
            </div>
            <div class="lesson-words" role="status" aria-atomic="false">
              <p class="sr-only">{last?.told}</p>
              <p>{verdict?.text ?? [earlier?.text, task.text].join(" ").trim()}</p>
              {complete ? (
                <p>
                  <span class="lesson-complete">{t("learn.complete")}</span> {whatNext(lesson, course)}
                </p>
              ) : (
                <p class="lesson-note">{explanation || (!verdict && caution(lesson))}</p>
              )}
            </div>
          </div>
        }
        actions={
          <div class="lesson-actions" ref={actions}>
            <a class="button" href="/learn">
              {t("learn.all")}
            </a>
            {!roomy && !verdict && (
              <button type="button" class="button" onClick={() => setTelling(true)}>
                {t("learn.idea")}
              </button>
            )}
            {complete ? (
              <a class="button primary" href={lesson.next ? `/learn/${lesson.next}` : "/"}>
                {t(lesson.next ? "learn.next" : "learn.play")}
              </a>
            ) : (
              verdict && (
                <button type="button" class="button primary" onClick={proceed}>
                  {t(verdict.right ? "learn.continue" : "learn.retry")}
                </button>
              )
            )}
          </div>
        }
      />
      {roomy && <Outline course={course} current={lesson} />}
      {telling && (
        <Dialog title={lesson.title} onClose={() => setTelling(false)}>
          <p>{lesson.idea}</p>
          <div class="dialog-answers">
            <button type="button" class="button primary" onClick={() => setTelling(false)}>
              {t("learn.continue")}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
