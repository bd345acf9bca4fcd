import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Icon, type IconName } from "./Icon";
import "./player-bar.css";

interface PlayerBarProps {
  icon: IconName;
  name: string;
  detail: string;
  score: number;
  /** Set on this player's turn, in place of the detail: "Your move." */
  turn?: string | undefined;
  /** Beside the score, such as a clock. */
  children?: ComponentChildren;
}

export function PlayerBar({ icon, name, detail, score, turn, children }: PlayerBarProps) {
  return (
    <section class={turn ? "player to-move" : "player"} aria-label={name}>
      <span class="portrait">
        <Icon name={icon} />
      </span>
      <span class="player-name">
        <strong>
          <bdi class="clipped">{name}</bdi>
        </strong>
        <span>{turn ?? detail}</span>
      </span>
      {children}
      <span class="player-score" role="img" aria-label={t("play.score", { Count: score })}>
        {score}
      </span>
    </section>
  );
}
