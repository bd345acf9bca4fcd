import type { Score, Settings, TieBreak, TournamentHeading, Winner } from "../../api/generated";
import { clockName } from "../../friends/words";
import { t } from "../../i18n";
import { reading, useCountdown } from "../../ui/time";
import type { Followed } from "./useTournament";

export const byRounds = ({ format }: Settings): boolean => format === "swiss" || format === "round-robin";

/** As in 3½. Sonneborn-Berger has quarters too. */
export function pointsText(points: number): string {
  const quarters = Math.round(points * 4);
  return `${Math.floor(quarters / 4) || ""}${["", "¼", "½", "¾"][quarters % 4]}` || "0";
}

/** Direct encounter gives a place among those who are level, which must not be read as points. */
export function tieBreakText(tieBreak: TieBreak, value: number): string {
  if (tieBreak !== "direct") return pointsText(value);
  return value === 0 ? "–" : `#${value}`;
}

/** Spells out the tie-breaks' short headings. */
export const tieBreaksKey = ({ tieBreaks }: Settings): string =>
  tieBreaks
    .map((name) => [t(`desk.short.${name}`), t(name === "direct" ? "desk.key.direct" : `tournament.column.${name}`)])
    .flatMap(([short, full]) => (short === full ? [] : `${short} = ${full}`))
    .join(", ");

/** The side that won: 0 for South, 1 for North, or -1 if neither did. */
export const winnerOf = (result: Score | undefined): number => ["south", "north"].indexOf(result?.winner ?? "");

export const winnerBySeeds = ([south, north]: Score["seeds"]): Winner =>
  south > north ? "south" : north > south ? "north" : "draw";

/** What stands beside each player: their seeds, or for a forfeit + and −. */
export const sideMarks = (result: Score): string[] =>
  result.seeds.map((seeds, side) => (result.forfeit ? (winnerOf(result) === side ? "+" : "−") : String(seeds)));

/** As in 27–21, or + / − for a forfeit. */
export const resultText = (result: Score): string => sideMarks(result).join(result.forfeit ? " / " : "–");

/** What the seeds alone do not say of a result, or "". */
export function resultNote(result: Score): string {
  if (result.forfeit) return t(result.winner ? "tournament.cell.forfeit" : "desk.result.neither");
  return result.winner === winnerBySeeds(result.seeds) ? "" : t(`verdict.${result.winner}`);
}

export function formatText({ format, rounds = 0, cycles, minutes = 0 }: Settings): string {
  if (format === "round-robin" && cycles === 2) return t("desk.described.double");
  if (format === "swiss") return t("desk.described.swiss", { Count: rounds });
  return format === "arena" ? t("desk.described.arena", { Count: minutes }) : t(`desk.format.${format}`);
}

/** As in: Swiss, 5 rounds · 15+5 · Abapa · Wooden boards · Rated. */
export const settingsText = (settings: Settings): string =>
  [
    formatText(settings),
    settings.legs === 2 && t("desk.described.legs"),
    settings.clock && clockName(settings.clock),
    t(`rules.${settings.rules}.name`),
    t(settings.wood ? "desk.wood" : "desk.screens"),
    settings.rated && t("desk.rated"),
  ]
    .filter(Boolean)
    .join(" · ");

/** As in: Round 2 of 5. */
export const progressText = ({ stage, round, allRounds }: TournamentHeading): string =>
  stage === "running" && allRounds > 0
    ? t("desk.round.of", { Round: round, Rounds: allRounds })
    : t(`desk.stage.${stage}`);

/** The time that an arena has left, or that until the next round, or "". It renders again each second. */
export function useCountdownText({ endsIn, nextRoundIn, received }: Followed): string {
  const ms = endsIn ?? nextRoundIn;
  const left = useCountdown(ms ?? 0, ms === undefined ? undefined : received);
  if (ms === undefined) return "";
  return t(endsIn === undefined ? "desk.next-in" : "desk.ends-in", { Time: reading(left) });
}

/** As in: 3½ points. */
export const scoreText = (points: number): string =>
  t(points > 0 && points <= 1 ? "desk.point" : "desk.points", { Points: pointsText(points) });
