import { useEffect, useState } from "preact/hooks";
import { stream, unanswered } from "../api/client";
import { codeOf, messageOf } from "../api/error";
import type { Review, ReviewPart } from "../api/generated";
import { lineUrl } from "../api/line";
import { percent, t } from "../i18n";
import { Notice } from "../ui/Notice";
import { useTitle } from "../ui/router";
import { ReviewView } from "./ReviewView";
import { recordOf, type Subject, subjectInUrl } from "./subject";
import "./review.css";

type Work =
  /** With no progress yet, the review may be one that the core has kept. */
  | { state: "working"; progress?: ReviewPart }
  | { state: "done"; review: Review }
  | { state: "failed" | "live"; reason: string }
  | { state: "empty" | "cancelled" };

function Progress({ done }: { done: number }) {
  return (
    <p class="review-progress">
      <progress aria-label={t("review.working.title")} value={done} />
      <span aria-hidden="true">{percent(done)}</span>
    </p>
  );
}

function wordsFor(progress: ReviewPart | undefined): { title: string; text: string } {
  if (!progress) return { title: t("review.title"), text: t("review.asking.text") };
  const { place } = progress;
  if (!place) return { title: t("review.working.title"), text: t("review.working.text") };
  const text = place === 1 ? t("review.queued.next") : t("review.queued.place", { Place: place });
  return { title: t("review.queued.title"), text };
}

export function ReviewPage() {
  useTitle(t("review.title"));
  const [subject, setSubject] = useState<Subject>();
  const [work, setWork] = useState<Work>({ state: "working" });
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
      let review: Review | undefined;
      await stream("review", { ...found.line, record: await recordOf(found, signal) }, signal, (part) => {
        review = part.review;
        if (!review) report({ state: "working", progress: part });
      });
      if (!review) throw unanswered();
      return { state: "done", review };
    }
    run().then(report, (error: unknown) =>
      report({ state: codeOf(error) === "still-playing" ? "live" : "failed", reason: messageOf(error) }),
    );
    return () => leaving.abort();
  }, [working]);

  if (work.state === "done" && subject) return <ReviewView review={work.review} {...subject} />;
  if (work.state === "working") {
    const { progress } = work;
    return (
      <Notice alone icon="review" {...wordsFor(progress)}>
        {progress && !progress.place && <Progress done={progress.done ?? 0} />}
        <button key="toggle" type="button" class="button" onClick={() => setWork({ state: "cancelled" })}>
          {t("app.cancel")}
        </button>
      </Notice>
    );
  }
  if (work.state === "live") {
    return (
      <Notice alone icon="review" title={t("review.live.title")} text={work.reason}>
        <a class="button primary" href={`/room/${new URLSearchParams(location.search).get("game")}`}>
          {t("review.back")}
        </a>
      </Notice>
    );
  }
  const text = work.state === "failed" ? work.reason : t(`review.${work.state}.text`);
  return (
    <Notice alone icon="review" title={t(`review.${work.state}.title`)} text={text}>
      {work.state !== "empty" && (
        <button key="toggle" type="button" class="button primary" onClick={() => setWork({ state: "working" })}>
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
