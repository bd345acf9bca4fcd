import { useState } from "preact/hooks";
import type { RatingPoint } from "../api/generated";
import { signed, t } from "../i18n";
import { dayOf } from "./days";

/** Up to so many games each have a dot. */
const mostDots = 40;

/** Round numbers that span some ratings in about four steps. */
function rungs(ratings: number[]): number[] {
  const [low, high] = [ratings.reduce((a, b) => Math.min(a, b)), ratings.reduce((a, b) => Math.max(a, b))];
  const step = [25, 50, 100, 200].find((size) => high - low <= 4 * size) ?? 500;
  const [first, last] = [Math.floor((low - 1) / step), Math.ceil((high + 1) / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** A rating game by game, and not by the calendar: a club plays five games on one day and then none for a month. */
export function RatingGraph({ points }: { points: RatingPoint[] }) {
  const [chosen, setChosen] = useState(points.length);
  const ratings = [(points[0]?.rating ?? 0) - (points[0]?.change ?? 0), ...points.map(({ rating }) => rating)];
  const levels = rungs(ratings);
  const [low = 0, high = 1] = [levels[0], levels.at(-1)];
  const x = (game: number) => (100 * game) / points.length;
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const line = ratings.map((rating, game) => `${x(game).toFixed(2)},${y(rating).toFixed(2)}`).join(" ");
  const point = points[chosen - 1];
  if (!point) return null;
  const reading = t("club.graph.reading", {
    Game: chosen,
    Day: dayOf(point.time),
    Rating: point.rating,
    Change: signed(point.change),
  });
  function choose({ currentTarget, clientX }: { currentTarget: Element; clientX: number }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setChosen(Math.min(Math.max(Math.round(((clientX - left) / width) * points.length), 1), points.length));
  }
  // Only the line is stretched to fit, so that text and dots keep their size on any screen.
  return (
    <div class="rating-graph">
      <input
        type="range"
        class="sr-only"
        min={1}
        max={points.length}
        value={chosen}
        aria-label={t("club.graph")}
        aria-valuetext={reading}
        onInput={(event) => setChosen(event.currentTarget.valueAsNumber)}
      />
      <div onPointerMove={choose} onPointerDown={choose}>
        <svg aria-hidden="true">
          {levels.map((level) => (
            <g key={level}>
              <line x2="100%" y1={`${y(level)}%`} y2={`${y(level)}%`} />
              <text x={-8} y={`${y(level)}%`}>
                {level}
              </text>
            </g>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`0,100 ${line} 100,100`} />
            <polyline points={line} />
          </svg>
          {points.map(
            ({ rating }, index) =>
              (points.length <= mostDots || index + 1 === chosen) && (
                <circle key={index} cx={`${x(index + 1)}%`} cy={`${y(rating)}%`} r={index + 1 === chosen ? 7 : 3.5} />
              ),
          )}
        </svg>
      </div>
      <p aria-hidden="true">{reading}</p>
    </div>
  );
}
