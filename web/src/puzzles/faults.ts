// The player's own faults, kept from reviews to be set as puzzles.

import { call } from "../api/client";
import { lettersOf, type Pit } from "../api/game";
import { type Puzzle, type PuzzleStep, type Review, type Rules, ruleSets, type Side } from "../api/generated";
import { isCount, isText, listOf, matching, oneOf, shaped } from "../backup/shapes";
import { language, t } from "../i18n";
import { remembered } from "../remembered";

export interface KeptFault {
  rules: Rules;
  position: string;
  good: Pit[];
  /** Letters, from the better move and from the one played. */
  better: string;
  played: string;
  /** The review's reason, and the language that it is in. */
  why: string;
  language: string;
}

/** A puzzle from a fault may be for North, under any rules, and have several good moves. */
export type Problem = Puzzle & { fault?: KeptFault };

const [mostKept, mostFromAGame, longestLine] = [100, 3, 6];
const letters = "ABCDEFabcdef";

const isLine = matching(/^[A-Fa-f]+$/);
const isFault = shaped<KeptFault>({
  rules: oneOf(ruleSets),
  position: isText,
  good: listOf(isCount),
  better: isLine,
  played: isLine,
  why: isText,
  language: isText,
});
const sound = (faults: unknown): KeptFault[] => (Array.isArray(faults) ? faults.filter(isFault) : []);

export const faultId = ({ rules, position }: KeptFault) => `${rules}.${position}`;

const joined = (older: KeptFault[], newer: KeptFault[]) =>
  [...new Map([...older, ...newer].map((fault) => [faultId(fault), fault])).values()].slice(-mostKept);

const stored = remembered(
  "oware.faults.v1",
  { faults: [] as KeptFault[] },
  {
    part: "puzzles",
    join: (ours, theirs, passes) =>
      passes(theirs.faults, listOf(isFault)) ? { faults: joined(sound(theirs.faults), sound(ours.faults)) } : {},
  },
);

/** The latest is last. */
export const keptFaults = () => sound(stored.get().faults);

export const useKeptFaults = () => sound(stored.use().faults);

/** Keeps the learner's worst mistakes in a game. An inaccuracy is too fine a point for a puzzle. */
export function keepFaults(review: Review, rules: Rules, learner: Side | undefined): void {
  const found = review.moves.flatMap(({ account, verdict, loss, fault }, n) => {
    if (!fault?.better.length || account.side !== learner || verdict === "inaccuracy") return [];
    const kept: KeptFault = {
      rules,
      position: (review.moves[n - 1]?.account.after ?? review.start).text,
      good: fault.good,
      better: lettersOf(fault.better).slice(0, longestLine),
      played: lettersOf([account, ...fault.punishment]).slice(0, longestLine),
      // Read after the better move, a reason about the one played must say so.
      why: fault.claim?.better === false ? t("puzzle.own.why", { Pit: account.letter, Why: fault.text }) : fault.text,
      language: language(),
    };
    return [{ kept, loss }];
  });
  const worst = found.sort((a, b) => a.loss - b.loss).map(({ kept }) => kept);
  if (worst.length > 0) stored.set({ faults: joined(keptFaults(), worst.slice(-mostFromAGame)) });
}

export async function problemOf(fault: KeptFault, signal: AbortSignal): Promise<Problem> {
  const play = (moves: string) => call("playLine", { rules: fault.rules, position: fault.position, moves }, signal);
  const [{ now: spot }, better, played] = await Promise.all([play(""), play(fault.better), play(fault.played)]);
  const answer = letters.indexOf(fault.better.charAt(0));
  const verdicts = spot.options.map(({ account }, pit) => {
    if (!account) return null;
    if (pit === played.moves[0]?.pit) return { text: t("puzzle.own.same"), moves: played.moves };
    if (pit !== answer && !fault.good.includes(pit)) return { text: t("puzzle.own.other"), moves: [account] };
    const text = fault.language === language() ? fault.why : t("puzzle.own.right", { Pit: account.letter });
    return { text, moves: pit === answer ? better.moves : [account] };
  }) as PuzzleStep["verdicts"];
  const first = answer - (answer % 3);
  const hints: PuzzleStep["hints"] = [
    t("puzzle.own.hint", { First: letters.charAt(first), Last: letters.charAt(first + 2) }),
    t("puzzle.hint.pit", { Pit: letters.charAt(answer) }),
  ];
  return { id: faultId(fault), rating: 0, themes: [], steps: [{ spot, answer, hints, verdicts }], fault };
}
