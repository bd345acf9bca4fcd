// The openings that the player calls their own, and when each is next to be drilled.

import { sides } from "../api/game";
import { type Rules, ruleFamilies, ruleSets, type Side } from "../api/generated";
import { afterAll, latestOfEach } from "../backup/merges";
import { isCount, isFlag, listOf, matching, oneOf, optional, shaped } from "../backup/shapes";
import { isDay, today, waits } from "../puzzles/days";
import { remembered } from "../remembered";

/** Moves from the opening position, and the side that the player has in them. */
export interface Opening {
  rules: Rules;
  side: Side;
  moves: string;
}

export interface OwnLine extends Opening {
  /** When it last changed. */
  at: number;
  /** The day on which it comes back, and the days between the two. A new line has neither. */
  due?: string | undefined;
  wait?: number | undefined;
  /** It was removed, and stays here so that another device does not bring it back. */
  gone?: boolean | undefined;
}

export const [mostLines, longestLine] = [300, 40];

const isLine = shaped<OwnLine>({
  rules: oneOf(ruleSets),
  side: oneOf(sides),
  moves: matching(new RegExp(`^[A-Fa-f]{1,${longestLine}}$`)),
  at: isCount,
  due: optional(isDay),
  wait: optional(oneOf(waits)),
  gone: optional(isFlag),
});
const sound = (lines: unknown): OwnLine[] => (Array.isArray(lines) ? lines.filter(isLine) : []);

/** Rule sets with the same moves share their lines. */
export const idOf = ({ rules, side, moves }: Opening): string => `${ruleFamilies[rules]}.${side}.${moves}`;

export const passesThrough = (line: Opening, opening: Opening): boolean => idOf(line).startsWith(idOf(opening));

function tidied(lines: OwnLine[]): OwnLine[] {
  const latest = latestOfEach(lines, idOf);
  let spare = latest.filter(({ gone }) => gone).length - mostLines;
  return latest.filter(({ gone }) => !gone || spare-- <= 0);
}

const stored = remembered(
  "oware.repertoire.v1",
  { lines: [] as OwnLine[] },
  {
    part: "study",
    join: (ours, theirs, passes) =>
      passes(theirs.lines, listOf(isLine)) ? { lines: tidied([...sound(theirs.lines), ...sound(ours.lines)]) } : {},
  },
);

export const isSaved = stored.isStored;

/** All that has not been removed. After a merge, one may be only the beginning of another. */
export const keptLines = (): OwnLine[] => sound(stored.get().lines).filter(({ gone }) => !gone);

/** In the order of a tree. */
export const repertoire = (): OwnLine[] =>
  keptLines()
    .sort((a, b) => (idOf(a) < idOf(b) ? -1 : 1))
    .filter((line, index, all) => !passesThrough(all[index + 1] ?? { ...line, moves: "" }, line));

export function useRepertoire(): OwnLine[] {
  stored.use();
  return repertoire();
}

export const isDue = ({ due }: OwnLine): boolean => !due || due <= today();

/** Of two changes to one line, the later holds. */
export function change(changed: Omit<OwnLine, "at">[]): void {
  const lines = sound(stored.get().lines);
  const at = afterAll(lines);
  stored.set({ lines: tidied([...lines, ...changed.map((line, index) => ({ ...line, at: at + index }))]) });
}
