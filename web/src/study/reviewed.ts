// What the player's reviews have found, in brief.

import { ofSide, opposite, sides } from "../api/game";
import type { Review, Side } from "../api/generated";
import { afterAll, latestOfEach } from "../backup/merges";
import { type Check, isCount, isFlag, isText, listOf, oneOf, optional, shaped } from "../backup/shapes";
import { t } from "../i18n";
import { markOf } from "../markOf";
import { remembered } from "../remembered";
import { castOf, type Subject } from "../review/subject";

/** A reason, or "" for none; how many faults had it; and the points of winning chances that they lost. */
type Tally = [reason: string, count: number, points: number];

export interface Reviewed {
  /** Of its start and moves. */
  mark: number;
  /** When it was counted or left out, and when it was played. */
  at: number;
  played: number;
  /** A stored game's id. */
  game?: string | undefined;
  side: Side;
  /** The opponent's name. */
  against?: string | undefined;
  accuracy: number;
  faults: Tally[];
  /** It is left out, and stays here so that another device does not bring it back. */
  out?: boolean | undefined;
}

const mostKept = 200;
const longestName = 60;
/** As in a review's accuracy, wasted seeds cost this much even when the result is settled. */
const leastPoints = 12;

const isTime: Check = (value) => isCount(value) && !Number.isNaN(new Date(Number(value)).getTime());
const isReviewed = shaped<Reviewed>({
  mark: Number.isSafeInteger,
  at: isTime,
  played: isTime,
  game: optional(isText),
  side: oneOf(sides),
  against: optional(isText),
  accuracy: (value) => typeof value === "number" && value >= 0 && value <= 100,
  faults: listOf((tally) => Array.isArray(tally) && isText(tally[0]) && isCount(tally[1]) && isCount(tally[2])),
  out: optional(isFlag),
});
const sound = (games: unknown): Reviewed[] => (Array.isArray(games) ? games.filter(isReviewed) : []);

/** A game is the same if its moves are, or if it is a stored game that has gone on since. */
function onceEach(games: Reviewed[]): Reviewed[] {
  const byMoves = latestOfEach(games, ({ mark }) => `${mark}`);
  return latestOfEach(byMoves, ({ game, mark }) => game ?? `#${mark}`).slice(-mostKept);
}

const stored = remembered(
  "oware.reviewed.v1",
  { games: [] as Reviewed[] },
  {
    part: "study",
    join: (ours, theirs, passes) =>
      passes(theirs.games, listOf(isReviewed))
        ? { games: onceEach([...sound(theirs.games), ...sound(ours.games)]) }
        : {},
  },
);

/** In the order in which they were played. */
export const useReviewed = (): Reviewed[] =>
  sound(stored.use().games)
    .filter(({ out }) => !out)
    .sort((a, b) => a.played - b.played);

function keep(game: Omit<Reviewed, "at">): void {
  const games = sound(stored.get().games);
  stored.set({ games: onceEach([...games, { ...game, at: afterAll(games) }]) });
}

export const leaveOut = (game: Reviewed): void => keep({ ...game, faults: [], out: true });

function knownAs({ start }: Review, { line }: Subject) {
  const mark = markOf(`${start.text} ${line.moves}`);
  return { mark, before: sound(stored.get().games).find((game) => game.mark === mark) };
}

/** Takes a game out of the count, if it is in it. */
export function disown(review: Review, subject: Subject): void {
  const { before } = knownAs(review, subject);
  if (before) leaveOut(before);
}

/** Noon on the day that a record's Date gives in full. */
function dateOf({ study }: Subject): number | undefined {
  const date = study?.tags.find(([name]) => name === "Date")?.[1] ?? "";
  const time = /^\d{4}\D\d\d\D\d\d$/.test(date) ? Date.parse(`${date.replace(/\D/g, "-")}T12:00`) : undefined;
  return isTime(time) ? time : undefined;
}

export function countReview(review: Review, subject: Subject, side: Side): void {
  const accuracy = ofSide(review.accuracy, side);
  if (accuracy === null) return;
  const tallies = new Map<string, Tally>();
  for (const { account, fault, loss } of review.moves) {
    if (!fault || account.side !== side) continue;
    const reason = fault.reason ?? "";
    const [, count, points] = tallies.get(reason) ?? [reason, 0, 0];
    tallies.set(reason, [reason, count + 1, points + Math.max(leastPoints, Math.round(100 * loss))]);
  }
  const { mark, before } = knownAs(review, subject);
  const { game } = subject;
  const opponent = castOf(game).name(opposite(side));
  keep({
    mark,
    played: before?.played ?? (game ? Date.parse(game.updated) : (dateOf(subject) ?? Date.now())),
    game: game?.id ?? before?.game,
    side,
    against: opponent === t(`side.${opposite(side)}`) ? before?.against : opponent.slice(0, longestName),
    accuracy: Math.round(10 * accuracy) / 10,
    faults: [...tallies.values()],
  });
}
