import { ofSide, sides } from "../api/game";
import type { Moment, Praise, Review, Side } from "../api/generated";
import { Diagram } from "../board/Diagram";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { Tool } from "../ui/Tool";
import { Glyph, moveName } from "./faults";
import type { Cast } from "./subject";
import "./moments.css";

interface MomentsProps {
  review: Review;
  cast: Cast;
  side: Side;
  /** Chooses the other player's, where neither is the reader. */
  onSide: (side: Side) => void;
  goTo: (ply: number) => void;
  /** A link is about to leave the review. */
  onLeave: () => void;
}

/** Whether the review has an opening of this kind: for its reader, or else for either player. */
export const hasMoments = ({ moments, praise }: Review, { reader }: Cast): boolean =>
  (reader ? [reader] : sides).some((side) => ofSide(moments, side).length > 0 || ofSide(praise, side));

/** What one player can learn most from, and one thing that they did well. */
export function Moments({ review, cast, side, onSide, goTo, onLeave }: MomentsProps) {
  const { moves, start } = review;

  function card({ move: index, title, lesson, theme }: Moment) {
    const move = moves[index];
    if (!move) return null;
    return (
      <li key={index} class="card moment">
        <button type="button" onClick={() => goTo(index + 1)}>
          <Diagram position={moves[index - 1]?.account.after ?? start} />
          <span class="moment-move">
            <Glyph verdict={move.verdict} /> {moveName(move)}
          </span>
          <strong>{title}</strong>
        </button>
        <div class="moment-links">
          {lesson && (
            <Tool icon="learn" label={t("review.moment.lesson")} href={`/learn/${lesson}`} onClick={onLeave} />
          )}
          {theme && <Tool icon="puzzle" label={t("nav.puzzles")} href={`/puzzles?theme=${theme}`} onClick={onLeave} />}
        </div>
      </li>
    );
  }

  const praised = ({ move: index, text }: Praise) => (
    <button type="button" class="moments-praise" onClick={() => goTo(index + 1)}>
      <Icon name="star" />
      {text}
    </button>
  );

  const [moments, praise] = [ofSide(review.moments, side), ofSide(review.praise, side)];
  return (
    <section class="moments">
      <div class="moments-head">
        <h2>{t("review.moments")}</h2>
        {!cast.reader &&
          sides.map((whose) => (
            <button key={whose} type="button" aria-pressed={whose === side} onClick={() => onSide(whose)}>
              <bdi class="clipped">{cast.name(whose)}</bdi>
            </button>
          ))}
      </div>
      {moments.length > 0 ? <ol>{moments.map(card)}</ol> : <p class="soft">{t("review.moments.none")}</p>}
      {praise && praised(praise)}
    </section>
  );
}
