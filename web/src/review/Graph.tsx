import { opposite } from "../api/game";
import type { Review, Side } from "../api/generated";
import { isolated, percent, t } from "../i18n";
import { faultName, moveName, Shape } from "./faults";
import type { Cast } from "./subject";
import "./graph.css";

/** One side's chances after so many moves, from 0 to 1. */
function chancesOf({ chances }: Review, side: Side, ply: number): number {
  const south = chances[ply] ?? 0.5;
  return side === "south" ? south : 1 - south;
}

/** With a loss, it also gives the chances that the best move would have kept. */
export function chancesText(review: Review, cast: Cast, side: Side, ply: number, loss = 0): string {
  const left = chancesOf(review, side, ply);
  const shares = loss > 0 ? [Math.min(left + loss, 1), left] : [left];
  const id = side === cast.reader ? "review.chances.yours" : "review.chances";
  return t(id, { Side: isolated(cast.name(side)), Percent: shares.map(percent).join(" → ") });
}

interface GraphProps {
  review: Review;
  cast: Cast;
  /** The side whose chances rise from the foot of the graph. */
  side: Side;
  ply: number;
  goTo: (ply: number) => void;
}

/** A finger cannot pick one move in a hundred, so a press within this many pixels of a fault means the fault. */
const faultReach = 8;

/** The winning chances through the game, which is also a slider. */
export function Graph({ review, cast, side, ply, goTo }: GraphProps) {
  const { moves, chances } = review;
  const x = (at: number) => (100 * at) / moves.length;
  const y = (at: number) => 96 - 92 * chancesOf(review, side, at);
  const spot = (at: number) => ({ left: `${x(at)}%`, top: `${y(at)}%` });
  const curve = chances.map((_, at) => `${x(at)},${y(at)}`).join(" ");
  const faults = moves.flatMap(({ fault, verdict }, index) => (fault ? [{ at: index + 1, verdict }] : []));
  const jump = (to: number) => goTo(Math.min(Math.max(Math.round(to), 0), moves.length));

  function point(event: PointerEvent & { currentTarget: HTMLElement }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const pointed = ((event.clientX - left) / width) * moves.length;
    const away = (at: number) => (Math.abs(at - pointed) / moves.length) * width;
    const [nearest] = faults.map(({ at }) => at).sort((a, b) => away(a) - away(b));
    jump(nearest !== undefined && away(nearest) < faultReach ? nearest : pointed);
  }

  function step(event: KeyboardEvent) {
    const target = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: moves.length }[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    jump(target);
  }

  const axis = (whose: Side) => (whose === cast.reader ? t("player.you") : cast.name(whose));
  const move = moves[ply - 1];
  const name = move ? `${moveName(move)} ${move.fault ? faultName(move.verdict) : ""}`.trim() : t("moves.first");
  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label={t("review.graph")}
      aria-valuemin={0}
      aria-valuemax={moves.length}
      aria-valuenow={ply}
      aria-valuetext={`${name}. ${chancesText(review, cast, side, ply)}`}
      onKeyDown={step}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        point(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && point(event)}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${curve} 100,100`} />
        <line x1={0} x2={100} y1={50} y2={50} />
        <polyline points={curve} />
      </svg>
      {/* The names read as an axis: the curve nears the side that is winning. */}
      <bdi class="graph-side" title={axis(side)}>
        {axis(side)}
      </bdi>
      <bdi class="graph-side graph-foot" title={axis(opposite(side))}>
        {axis(opposite(side))}
      </bdi>
      {ply > 0 && <span class="graph-cursor" style={{ left: `${x(ply)}%` }} />}
      {faults.map(({ at, verdict }) => (
        <span key={at} class="graph-fault" data-current={at === ply} style={spot(at)}>
          <Shape verdict={verdict} />
        </span>
      ))}
    </div>
  );
}
