// The backup as a file.

import type { Copy, Entry } from "../api/generated";
import { type Fields, isCount, isFields } from "./shapes";

const format = "oware-backup";
const version = 1;
export const mostMegabytes = 64;

export interface Contents {
  games: unknown[];
  /** Imported games and named analyses. */
  library: unknown[];
  /** What is in local storage, by key. */
  remembered: Fields;
}

export type Cause = "foreign" | "damaged" | "large" | "newer";

export const backupText = (games: Copy[], library: Entry[], remembered: Fields, made: Date): string =>
  `${JSON.stringify({ format, version, made, games, library, remembered })}\n`;

/** A backup's contents, or why the file is refused. */
export async function readBackup(file: Blob): Promise<Contents | Cause> {
  if (file.size > mostMegabytes * 2 ** 20) return "large";
  let found: unknown;
  try {
    found = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    return (await file.slice(0, 200).text()).includes(`"${format}"`) ? "damaged" : "foreign";
  }
  if (!isFields(found) || found.format !== format) return "foreign";
  if (isCount(found.version) && Number(found.version) > version) return "newer";
  const { games, library = [], remembered } = found;
  return found.version === version && Array.isArray(games) && Array.isArray(library) && isFields(remembered)
    ? { games, library, remembered }
    : "damaged";
}
