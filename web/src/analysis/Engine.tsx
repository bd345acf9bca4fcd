// The engine's opinion: on the pits, as a bar and as lines.

import { type ComponentChildren, Fragment } from "preact";
import { useRef } from "preact/hooks";
import { ofSide, opposite } from "../api/game";
import type { Evaluation, Outcome, ScoredLine, Side } from "../api/generated";
import { percent, signed, t } from "../i18n";
import { Switch } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { desk } from "./desk";
import "./engine.css";

/** Only a settled result is shown as certain. */
export const hedged = (chances: number) => Math.min(Math.max(chances, 0.01), 0.99);

const isSettled = ({ forced, margin }: ScoredLine) => forced !== undefined || margin !== undefined;

function scoreText({ table, forced, margin, chances }: ScoredLine, turn: Side) {
  if (table)
    return (
      <>
        ≈{ofSide(table.score, turn)}
        <span class="score-theirs">–{ofSide(table.score, opposite(turn))}</span>
      </>
    );
  if (forced !== undefined) return forced > 0 ? `#${forced}` : `#${signed(forced)}`;
  return margin === undefined ? percent(hedged(chances)) : signed(margin);
}

/** What the figures on the pits mean. */
function legend({ lines: [best] }: Evaluation, turn: Side): string {
  const kind = best?.table ? "table" : best?.margin === undefined ? "chances" : "margin";
  return t(`analysis.${kind}`, { Side: t(`side.${turn}`) });
}

const BookMark = () => (
  <span class="book-mark" title={t("analysis.book-move")}>
    <Icon name="rules" />
    <span class="sr-only"> {t("analysis.book-move")} </span>
  </span>
);

/** By Pit. */
export function badgesOf({ lines }: Evaluation, turn: Side) {
  const badges = [];
  for (const line of lines) {
    badges[line.pit] = (
      <span class="pit-score" data-best={line === lines[0]}>
        <span class="sr-only">{line.moves[0]} </span>
        {scoreText(line, turn)}
        {line.book?.chosen && <BookMark />}
      </span>
    );
  }
  return badges;
}

/** South's share of the bar, if it is known. */
export function southChances({ winner }: Outcome, evaluation: Evaluation | undefined, turn: Side): number | undefined {
  if (winner) return { south: 1, draw: 0.5, north: 0 }[winner];
  const best = evaluation?.lines[0];
  if (!best) return undefined;
  const chances = Math.round(100 * (isSettled(best) ? best.chances : hedged(best.chances))) / 100;
  return turn === "south" ? chances : 1 - chances;
}

interface EvaluationBarProps {
  south: number | undefined;
  on: boolean;
  /** Other switches. */
  children: ComponentChildren;
}

/** Without a figure the bar fades where it stood, so that it does not swing to the middle at every move. */
export function EvaluationBar({ south, on, children }: EvaluationBarProps) {
  const share = useRef(0.5);
  share.current = south ?? (on ? share.current : 0.5);
  const end = (side: Side, chances: number) => (
    <span class="evaluation-end">
      <small>{t(`side.${side}`)}</small> <b>{south === undefined ? "–" : percent(chances)}</b>
    </span>
  );
  return (
    <div class="evaluation">
      {end("south", share.current)}
      <span class="evaluation-bar" data-known={south !== undefined}>
        <span style={{ width: `${100 * share.current}%` }} />
      </span>
      {end("north", 1 - share.current)}
      <Switch label={t("analysis.engine")} on={on} onChange={(engine) => desk.set({ engine })} />
      {children}
    </div>
  );
}

interface LinesProps {
  evaluation: Evaluation | undefined;
  turn: Side;
  /** Stands in for the lines while there are none. */
  idle: string;
  onPlay: (moves: string) => void;
}

export function Lines({ evaluation, turn, idle, onPlay }: LinesProps) {
  if (!evaluation) return <p class="lines lines-idle">{idle}</p>;
  return (
    <section class="lines" aria-label={t("analysis.lines")}>
      <p class="lines-head">
        <span>{legend(evaluation, turn)}</span>
        <span data-thinking={!evaluation.done}>{t("analysis.depth", { Depth: evaluation.depth })}</span>
      </p>
      <ol>
        {evaluation.lines.map((line) => (
          <li key={line.pit}>
            <button type="button" onClick={() => onPlay(line.moves)}>
              <b>{scoreText(line, turn)}</b>
              <span class="lines-moves">
                {[...line.moves].map((letter, nth) => (
                  <Fragment key={nth}>
                    {letter}
                    {!!line.harvests[nth] && <ins>+{line.harvests[nth]}</ins>}{" "}
                  </Fragment>
                ))}
              </span>
              <small>
                {line.book?.chosen && <BookMark />}
                {remarks(line)}
              </small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

const remarks = ({ forced, book }: ScoredLine) =>
  [
    forced && t(forced > 0 ? "analysis.wins" : "analysis.loses", { Moves: Math.abs(forced) }),
    book && t("analysis.book", { Chances: percent(hedged(book.chances)) }),
  ]
    .filter(Boolean)
    .join(" · ");
