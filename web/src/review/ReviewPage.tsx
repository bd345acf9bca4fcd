import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api/client";
import { lineUrl } from "../api/line";
import { percent, t } from "../i18n";
import { Notice } from "../ui/Notice";
import { useTitle } from "../ui/router";
import { type Review, review } from "./api";
import { ReviewView } from "./ReviewView";
import { recordOf, type Subject, subjectInUrl } from "./subject";
import "./review.css";

type Work =
  | { state: "working"; done: number }
  | { state: "done"; review: Review }
  | { state: "failed"; reason: string }
  | { state: "empty" | "cancelled" };

export function ReviewPage() {
  useTitle(t("review.title"));
  const [subject, setSubject] = useState<Subject>();
  const [work, setWork] = useState<Work>({ state: "working", done: 0 });
  const working = work.state === "working";

  useEffect(() => {
    if (!working) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const report = (next: Work) => signal.aborted || setWork(next);
    async function run(): Promise<Work> {
      const found = await subjectInUrl(signal);
      setSubject(found);
      if (!found?.line.moves) return { state: "empty" };
      const asked = { ...found.line, record: await recordOf(found, signal) };
      return { state: "done", review: await review(asked, (done) => report({ state: "working", done }), signal) };
    }
    run().then(report, (error: unknown) => report({ state: "failed", reason: messageOf(error) }));
    return () => leaving.abort();
  }, [working]);

  if (work.state === "done" && subject) return <ReviewView review={work.review} {...subject} />;
  if (work.state === "working") {
    return (
      <Notice alone icon="review" title={t("review.working.title")} text={t("review.working.text")}>
        <p class="review-progress">
          <progress aria-label={t("review.working.title")} value={work.done} />
          <span aria-hidden="true">{percent(work.done)}</span>
        </p>
        <button key="toggle" type="button" class="button" onClick={() => setWork({ state: "cancelled" })}>
          {t("app.cancel")}
        </button>
      </Notice>
    );
  }
  const text = work.state === "failed" ? work.reason : t(`review.${work.state}.text`);
  return (
    <Notice alone icon="review" title={t(`review.${work.state}.title`)} text={text}>
      {work.state !== "empty" && (
        <button
          key="toggle"
          type="button"
          class="button primary"
          onClick={() => setWork({ state: "working", done: 0 })}
        >
          {t("review.restart")}
        </button>
      )}
      <a class="button" href="/games">
        {t("nav.games")}
      </a>
      <a class="button" href={subject && work.state === "cancelled" ? lineUrl("/analysis", subject.line) : "/analysis"}>
        {t("nav.analysis")}
      </a>
    </Notice>
  );
}
