import { type BySide, type Level, ofSide, opposite, sides } from "../api/game";
import { rungsPerLevel, type Side } from "../api/generated";
import { isolated, languageTag, t } from "../i18n";
import type { IconName } from "./Icon";

/** The side of the one person in a game against the computer. */
export const loneSide = (levels: BySide<Level>): Side | undefined =>
  sides.find((side) => ofSide(levels, opposite(side)) > 0);

/** By Level. */
const portraits: IconName[] = [
  "person",
  "seed",
  "sprout",
  "sapling",
  "basket",
  "sowing",
  "wheat",
  "stool",
  "cup",
  "crown",
  "baobab",
];

export const computerLevels: Level[] = [...portraits.keys()].slice(1);

export const portrait = (level: Level): IconName => portraits[level] ?? "computer";

/** A rung of Match me, as a level: 3.4. */
export const rungName = (rung: number): string =>
  (rung / rungsPerLevel).toLocaleString(languageTag(), { minimumFractionDigits: 1 });

export const computerName = (level: Level, rung?: number): string =>
  t(
    "player.computer",
    rung ? { Name: t("setup.match"), Level: rungName(rung) } : { Name: t(`level.${level}`), Level: level },
  );

export interface Players {
  levels: BySide<Level>;
  /** Whatever people typed, or nothing. */
  names: BySide<string>;
  rung?: number | undefined;
}

/** Whom a game is against, or between. */
export function opponentName(players: Players): string {
  const level = Math.max(...players.levels);
  if (level > 0) return computerName(level, players.rung);
  return players.names.some(Boolean)
    ? sides.map((side) => isolated(shortName(players, side))).join(" – ")
    : t("setup.two");
}

/** Who plays a side, in a word. */
export function shortName({ levels, names, rung }: Players, side: Side): string {
  const level = ofSide(levels, side);
  if (level > 0) return t(rung ? "setup.match" : `level.${level}`);
  return ofSide(names, side) || t(loneSide(levels) ? "player.you" : `side.${side}`);
}
