import { useState } from "preact/hooks";
import { percent, signed, t } from "../i18n";
import { useKeptFaults } from "../puzzles/faults";
import { Choice } from "../ui/Choice";
import { Confirm } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { leaveHere, leftHere, useTitle } from "../ui/router";
import { Tool } from "../ui/Tool";
import { AccuracyChart, dayOf } from "./AccuracyChart";
import { type Cost, costsOf, meanAccuracy } from "./costs";
import { leaveOut, type Reviewed, useReviewed } from "./reviewed";
import "./progress.css";

/** So many of the latest games can be looked at alone. */
const spans = [10, 30];
/** A change in accuracy is between two runs of so many games. */
const [shortestRun, longestRun] = [3, 10];

export function ProgressPage() {
  useTitle(t("training.title"));
  const all = useReviewed();
  const [chosen, setChosen] = useState(leftHere<number>("span") ?? 0);
  const ownFaults = useKeptFaults().length > 0;
  if (all.length === 0) {
    return (
      <Notice alone icon="target" title={t("training.title")} text={t("training.none")}>
        <a class="button primary" href="/games">
          {t("nav.games")}
        </a>
      </Notice>
    );
  }
  const offered = spans.filter((span) => span < all.length);
  const span = offered.includes(chosen) ? chosen : 0;
  const games = all.slice(-span);
  const costs = costsOf(games);
  return (
    <div class="page training">
      <div class="study-head">
        <div>
          <h1>{t("training.title")}</h1>
          <p class="soft">{t("training.way", { Count: games.length })}</p>
        </div>
        {offered.length > 0 && (
          <Choice
            legend={t("training.span")}
            value={span}
            options={[...offered, 0].map((value) => ({
              value,
              label: value ? t("training.span.last", { Games: value }) : t("training.span.all"),
            }))}
            onChange={(value) => {
              setChosen(value);
              leaveHere("span", value);
            }}
          />
        )}
      </div>
      <section class="card training-accuracy">
        <h2>
          {t("review.accuracy")} <strong>{percent(meanAccuracy(games) / 100)}</strong>
        </h2>
        <Change games={all} />
        <AccuracyChart games={games} />
      </section>
      <section class="card training-costs">
        <h2>{t("training.costs")}</h2>
        <p class="soft">{t(costs.length > 0 ? "training.costs.about" : "review.moments.none")}</p>
        <ol>
          {costs.map((cost) => (
            <Kind key={cost.topic.name} {...cost} />
          ))}
        </ol>
        {ownFaults && (
          <a class="button" href="/puzzles?own">
            {t("nav.puzzles")} · {t("puzzle.own")}
          </a>
        )}
      </section>
      <Counted games={games} />
    </div>
  );
}

function Change({ games }: { games: Reviewed[] }) {
  const run = Math.min(longestRun, Math.floor(games.length / 2));
  if (run < shortestRun) return null;
  const change = Math.round(meanAccuracy(games.slice(-run)) - meanAccuracy(games.slice(-2 * run, -run)));
  return <p class="soft">{t("training.change", { Games: run, Change: signed(change) })}</p>;
}

function Kind({ topic: { name, lesson, theme }, share, faults, games }: Cost) {
  return (
    <li>
      <h3>
        {t(`moment.${name}`)} <b>{percent(share)}</b>
      </h3>
      <span class="training-bar">
        <span style={{ width: `${100 * share}%` }} />
      </span>
      <p class="soft">
        {t(`training.kind.${name}`)} {t("training.faults", { Count: faults })} {t("training.in", { Count: games })}.
      </p>
      <div>
        {lesson && <Tool icon="learn" label={t("review.moment.lesson")} href={`/learn/${lesson}`} />}
        <Tool icon="puzzle" label={t("nav.puzzles")} href={`/puzzles?theme=${theme}`} />
      </div>
    </li>
  );
}

function Counted({ games }: { games: Reviewed[] }) {
  const [doomed, setDoomed] = useState<Reviewed>();
  return (
    <details class="card training-games">
      <summary>{t("training.games")}</summary>
      <ul>
        {[...games].reverse().map((game) => (
          <li key={game.mark}>
            <b>{percent(game.accuracy / 100)}</b>
            <span>
              {dayOf(game)} <span class="soft">· {t(`side.${game.side}`)}</span>
              {game.against && <bdi class="clipped">{game.against}</bdi>}
            </span>
            {game.game && (
              <Tool look="icon" icon="review" label={t("review.short")} href={`/review?game=${game.game}`} />
            )}
            <Tool look="icon" icon="close" label={t("training.leave")} onClick={() => setDoomed(game)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t("training.leave")}
          text={t("training.leave.text", { Date: dayOf(doomed) })}
          answers={[{ label: t("training.leave"), act: () => leaveOut(doomed) }]}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </details>
  );
}
