// Gathers all that this browser keeps, and merges it back.

import { call } from "../api/client";
import { type Copy, type Entry, mostCopies, mostEntries, mostEntryBytes } from "../api/generated";
import { announceChange } from "../pages/sync";
import { backedUp } from "../remembered";
import { saveFile } from "../ui/saveFile";
import { backupText, type Contents } from "./file";
import type { Sieve } from "./merges";
import { type Fields, isCount, isFields, isText, listOf, optional, pairOf, shaped } from "./shapes";

/** Parts a list into what requests may carry: so many items, and so much text. */
function batches<T>(all: T[], most: number, textOf: (item: T) => string = () => ""): T[][] {
  const parts: T[][] = [];
  let length = 0;
  for (const item of all) {
    length += textOf(item).length;
    if (length > mostEntryBytes || (parts.at(-1)?.length ?? most) === most) {
      parts.push([]);
      length = textOf(item).length;
    }
    parts.at(-1)?.push(item);
  }
  return parts;
}

const savedValues = (): Fields => Object.fromEntries([...backedUp].map(([key, { saved }]) => [key, saved()]));

export async function backUp(): Promise<void> {
  const games: Copy[] = [];
  for (const stamps of batches(await call("listCopies", {}), mostCopies)) {
    games.push(...(await call("readCopies", { ids: stamps.map(({ id }) => id) })).games);
  }
  const library: Entry[] = [];
  for (const forms of batches((await call("compareLibrary", {})).forms, mostEntries)) {
    const { entries } = await call("readEntries", { ids: forms.map(({ id }) => id) });
    library.push(...entries.filter(({ text }) => text));
  }
  const now = new Date();
  saveFile(`oware-backup-${now.toISOString().slice(0, 10)}.json`, backupText(games, library, savedValues(), now));
}

/** One game of another shape would have the core refuse its whole batch. */
const isCopy = shaped<Copy>({
  version: isCount,
  id: isText,
  revision: isCount,
  created: isCount,
  updated: isCount,
  rules: isText,
  start: isText,
  moves: isText,
  ending: isText,
  winner: isText,
  levels: pairOf(isCount),
  seed: isText,
  state: isText,
  stage: isText,
});

const isEntry = shaped<Entry>({
  version: isCount,
  id: isText,
  revision: isCount,
  updated: isCount,
  past: optional(listOf(isText)),
  text: isText,
});

export interface Report {
  /** Those that are new here, or go further. */
  games: number;
  /** The other parts that have gained something. */
  parts: string[];
  /** Games and values that cannot be read. */
  unread: number;
  /** Local storage had no room for something. */
  full: boolean;
  /** Why the games did not all arrive. */
  failure?: unknown;
}

export async function restore({ games, library, remembered }: Contents): Promise<Report> {
  const report: Report = { games: 0, parts: [], unread: 0, full: false };
  const sound: Sieve = (value, check) => {
    const passes = value !== undefined && check(value);
    if (value !== undefined && !passes) report.unread++;
    return passes;
  };
  try {
    for (const batch of batches(games.filter((game) => sound(game, isCopy)) as Copy[], mostCopies)) {
      const { added, damaged } = await call("restoreGames", { games: batch });
      report.games += added;
      report.unread += damaged;
    }
    const entries = library.filter((entry) => sound(entry, isEntry)) as Entry[];
    for (const batch of batches(entries, mostEntries, ({ text }) => text)) {
      const { added, damaged } = await call("mergeEntries", { entries: batch, restoring: true });
      report.games += added;
      report.unread += damaged;
    }
  } catch (error) {
    report.failure = error;
  }
  announceChange("");

  const before = savedValues();
  for (const [key, value] of Object.entries(remembered)) {
    const kept = backedUp.get(key);
    try {
      if (sound(value, (fields) => kept !== undefined && isFields(fields))) kept?.restore(value as Fields, sound);
    } catch {
      report.full = true;
    }
  }
  const changed = [...backedUp].filter(([key, { saved }]) => gist(saved()) !== gist(before[key]));
  report.parts = [...new Set(changed.map(([, { part }]) => part))].sort();
  return report;
}

/** To compare values by, since an empty field is no more than a missing one. */
const gist = (value: unknown) => JSON.stringify(value, (_, field) => (field?.length === 0 ? undefined : field));
