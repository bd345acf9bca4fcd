import { type BySide, type Level, ofSide, opposite, sides } from "../api/game";
import type { Side } from "../api/generated";
import { t } from "../i18n";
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

export const computerName = (level: Level): string => t("player.computer", { Name: t(`level.${level}`), Level: level });

/** Whom a game is against. */
export function opponentName(levels: BySide<Level>): string {
  const level = Math.max(...levels);
  return level > 0 ? computerName(level) : t("setup.two");
}

/** Who plays a side, in a word. */
export function shortName(levels: BySide<Level>, side: Side): string {
  const level = ofSide(levels, side);
  if (level > 0) return t(`level.${level}`);
  return loneSide(levels) ? t("player.you") : t(`side.${side}`);
}
