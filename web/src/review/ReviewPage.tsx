import { useEffect, useState } from "preact/hooks";
import { call, stream, unanswered } from "../api/client";
import { codeOf, messageOf } from "../api/error";
import { sides } from "../api/game";
import type { EarlyFault, Review, ReviewPart, Side } from "../api/generated";
import { analysisUrl } from "../api/line";
import { Diagram } from "../board/Diagram";
import { percent, t } from "../i18n";
import { keepFaults } from "../puzzles/faults";
import { countReview } from "../study/reviewed";
import { Notice } from "../ui/Notice";
import { currentSearch, useTitle } from "../ui/router";
import { faultName, moveName } from "./faults";
import { ReviewView } from "./ReviewView";
import { castOf, learnerOf, recordOf, type Subject, subjectInUrl } from "./subject";
import { keepVerdicts } from "./verdicts";
import "./review.css";

type Work =
  /** With no progress yet, the review may be one that the core has kept. */
  | { state: "working"; progress?: ReviewPart }
  | { state: "done"; review: Review }
  | { state: "failed"; reason: string; final: boolean }
  /** A room's game that is being played, or that others played. */
  | { state: "live" | "others" }
  | { state: "empty" | "cancelled" };

const gameInUrl = () => new URLSearchParams(currentSearch()).get("game");

async function refusal(error: unknown): Promise<Work> {
  if (codeOf(error) === "still-playing") return { state: "live" };
  const [id, missing] = [gameInUrl(), codeOf(error) === "not-found"];
  // Only its players find a room's stored game, but anybody who has the id may visit the room.
  if (id && missing && (await call("invitation", { id }).catch(() => undefined))) return { state: "others" };
  return { state: "failed", reason: messageOf(error), final: missing };
}

function Progress({ done }: { done: number }) {
  return (
    <p class="review-progress">
      <progress aria-label={t("review.working.title")} value={done} />
      <span aria-hidden="true">{percent(done)}</span>
    </p>
  );
}

function FirstFault({ before, account, verdict, text }: EarlyFault) {
  return (
    <section class="card review-early">
      <h2>
        <small class="soft">{t("review.early")}</small> {moveName({ account })} · {faultName(verdict)}
      </h2>
      <Diagram position={before} marked={[account.pit]} />
      <p>{text}</p>
    </section>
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
      const { reader, name } = castOf(found.game);
      // The core has its own words for "you" and for a side with no name, such as Match me's.
      const nameless = (side: Side) => side === reader || found.game?.rung || name(side) === t(`side.${side}`);
      const names = sides.map((side) => (nameless(side) ? "" : name(side)));
      await stream(
        "review",
        { ...found.line, reader, names, record: await recordOf(found, signal) },
        signal,
        (part) => {
          review = part.review;
          if (!review) report({ state: "working", progress: part });
        },
      );
      if (!review) throw unanswered();
      keepVerdicts(found.line.rules, review);
      keepFaults(review, found.line.rules, learnerOf(found.game));
      if (reader) countReview(review, found, reader);
      return { state: "done", review };
    }
    run().catch(refusal).then(report);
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
        {progress?.first && <FirstFault {...progress.first} />}
      </Notice>
    );
  }
  if (work.state === "live" || work.state === "others") {
    return (
      <Notice alone icon="review" title={t(`review.${work.state}.title`)} text={t(`review.${work.state}.text`)}>
        <a class="button primary" href={`/room/${gameInUrl()}`}>
          {t(work.state === "live" ? "review.back" : "review.visit")}
        </a>
      </Notice>
    );
  }
  const text = work.state === "failed" ? work.reason : t(`review.${work.state}.text`);
  const restartable = work.state === "failed" ? !work.final : work.state === "cancelled";
  const analysis =
    subject && work.state === "cancelled"
      ? analysisUrl(subject.line, subject.line.moves, {
          id: subject.game?.id,
          side: learnerOf(subject.game) ?? "south",
        })
      : "/analysis";
  return (
    <Notice alone icon="review" title={t(`review.${work.state}.title`)} text={text}>
      {restartable && (
        <button key="toggle" type="button" class="button primary" onClick={() => setWork({ state: "working" })}>
          {t("review.restart")}
        </button>
      )}
      <a class="button" href="/games">
        {t("nav.games")}
      </a>
      <a class="button" href={analysis}>
        {t("nav.analysis")}
      </a>
    </Notice>
  );
}
