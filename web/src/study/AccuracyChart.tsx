import { languageTag, percent, t } from "../i18n";
import { meanAccuracy } from "./costs";
import type { Reviewed } from "./reviewed";

/** The line is the mean of so many games. */
const smoothing = 5;

export const dayOf = ({ played }: Reviewed): string =>
  new Date(played).toLocaleDateString(languageTag(), { dateStyle: "medium" });

/** A dot for each game, and a line through their running mean. The list of games has the same figures. */
export function AccuracyChart({ games }: { games: Reviewed[] }) {
  const floor = Math.min(80, 20 * Math.floor(Math.min(...games.map(({ accuracy }) => accuracy)) / 20));
  const x = (index: number) => `${games.length > 1 ? 2 + (96 * index) / (games.length - 1) : 50}%`;
  const y = (accuracy: number) => `${(100 * (100 - accuracy)) / (100 - floor)}%`;
  const mean = (index: number) => meanAccuracy(games.slice(Math.max(0, index + 1 - smoothing), index + 1));
  const days = new Set([games[0], games.at(-1)].map((game) => game && dayOf(game)));
  return (
    <div class="accuracy-chart">
      <svg role="img" aria-label={t("training.chart")}>
        {[floor, (floor + 100) / 2, 100].map((level) => (
          <g key={level}>
            <line x2="100%" y1={y(level)} y2={y(level)} />
            <text x={-6} y={y(level)} dy="0.35em">
              {percent(level / 100)}
            </text>
          </g>
        ))}
        {games.slice(1).map(({ mark }, index) => (
          <line key={mark} x1={x(index)} y1={y(mean(index))} x2={x(index + 1)} y2={y(mean(index + 1))} />
        ))}
        {games.map((game, index) => (
          <circle key={game.mark} cx={x(index)} cy={y(game.accuracy)} r={games.length > 40 ? 2 : 4}>
            <title>{`${dayOf(game)} · ${percent(game.accuracy / 100)}`}</title>
          </circle>
        ))}
      </svg>
      <p class="soft">
        {[...days].map((day) => (
          <span key={day}>{day}</span>
        ))}
      </p>
    </div>
  );
}
