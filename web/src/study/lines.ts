// What can be done to the lines of the repertoire.

import type { Side } from "../api/generated";
import { languageTag } from "../i18n";
import { dayIn, longerWait, waits } from "../puzzles/days";
import { change, idOf, isDue, keptLines, mostLines, type Opening, passesThrough, repertoire } from "./repertoire";

export const sideOf = (letter: string): Side => (letter < "a" ? "south" : "north");

/** The moves up to the player's last. */
export const ownPart = ({ side, moves }: Opening): string =>
  moves.slice(0, [...moves].findLastIndex((letter) => sideOf(letter) === side) + 1);

export const isOwn = (opening: Opening): boolean => keptLines().some((line) => passesThrough(line, opening));

const removed = ({ rules, side, moves }: Opening) => ({ rules, side, moves, gone: true });

/** A line takes the place of any that it lengthens. Returns false if there is no room. */
export function addLine(opening: Opening): boolean {
  const shorter = keptLines().filter((line) => passesThrough(opening, line));
  if (repertoire().filter((line) => !shorter.includes(line)).length >= mostLines) return false;
  change([...shorter.map(removed), opening]);
  return true;
}

/** Removes an opening's last move and all that follows it. Returns the way to undo that. */
export function cutFrom(opening: Opening): () => void {
  const cut = keptLines().filter((line) => passesThrough(line, opening));
  change(cut.map(removed));
  const rest = { ...opening, ...cut[0], moves: ownPart({ ...opening, moves: opening.moves.slice(0, -1) }) };
  const stumps = rest.moves && !isOwn(rest) ? [rest] : [];
  change(stumps);
  return () => change([...stumps.map(removed), ...cut]);
}

export const lineOf = (opening: Opening) => keptLines().find((line) => idOf(line) === idOf(opening));

/** With the line fresh in mind, playing it before its day proves nothing. */
export function noteDrill(opening: Opening, right: boolean): void {
  const line = lineOf(opening);
  if (!line || (right && !isDue(line))) return;
  const wait = right ? (longerWait(line.wait ?? 0) ?? line.wait) : waits[0];
  change([{ ...line, wait, due: dayIn(wait ?? 0) }]);
}

export const dayName = (day: string): string =>
  new Date(`${day}T12:00`).toLocaleDateString(languageTag(), { day: "numeric", month: "short" });
