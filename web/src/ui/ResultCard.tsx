import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ofSide, opposite } from "../api/game";
import type { Outcome, Side } from "../api/generated";
import { t } from "../i18n";
import { Icon } from "./Icon";
import { Tool } from "./Tool";
import "./result-card.css";

/** A result in a word or two, for the player of one side or else for an onlooker. */
export function verdict({ winner }: Outcome, player: Side | undefined): string {
  if (winner === "draw") return t("verdict.draw");
  if (!player) return t(`verdict.${winner}`);
  return t(winner === player ? "verdict.won" : "verdict.lost");
}

interface ResultCardProps {
  outcome: Outcome;
  /** Whose point of view to take. */
  player: Side | undefined;
  name: (side: Side) => string;
  /** Set where the card lies over the board. */
  onClose?: (() => void) | undefined;
  /** What to do next. */
  children: ComponentChildren;
}

/** How a game ended. It takes the focus when it appears. */
export function ResultCard({ outcome, player, name, onClose, children }: ResultCardProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const first = player ?? "south";
  const triumph = outcome.winner !== "draw" && (!player || outcome.winner === player);
  return (
    <section class={onClose ? "card result floating" : "card result"} aria-label={t("verdict.title")}>
      <h2 ref={heading} tabIndex={-1}>
        <Icon name={triumph ? "cup" : "sprout"} />
        {verdict(outcome, player)}
      </h2>
      <dl>
        {[first, opposite(first)].map((side) => (
          <div key={side} class={side === outcome.winner ? "result-winner" : undefined}>
            <dt>
              <bdi class="clipped">{name(side)}</bdi>
            </dt>
            <dd>{ofSide(outcome.score, side)}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">{outcome.reason}</p>
      <div class="result-next">{children}</div>
      {onClose && <Tool look="icon" icon="close" label={t("app.close")} onClick={onClose} />}
    </section>
  );
}
