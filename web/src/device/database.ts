// The device's games, in IndexedDB. The core reads and writes them as JSON.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Copy, Entry } from "../api/generated";
import { inSpace } from "../player/space";
import { type Bundle, everyBundle, fileCards } from "./cards";

export interface Schema extends DBSchema {
  games: { key: string; value: Copy; indexes: { played: [updated: number, revision: number] } };
  /** How each game stands with its copy on the server. */
  links: { key: string; value: { id: string } };
  /** Imported games and named analyses. */
  entries: { key: string; value: Entry & { mark: string } };
  /** What a search needs of each game and each entry. */
  cards: { key: number | "version"; value: Bundle };
  /** What the core has worked out once, and could again. */
  made: { key: string; value: Uint8Array | File };
}

/** A change takes a new version and an upgrade, and a sample of the old one stays in the tests. */
const version = 1;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    void opening?.then(
      (db) => db.close(),
      () => undefined,
    );
    opening = undefined;
  };
  opening ??= openDB<Schema>(inSpace("oware"), version, {
    upgrade(db) {
      db.createObjectStore("games", { keyPath: "id" }).createIndex("played", ["updated", "revision"]);
      db.createObjectStore("links", { keyPath: "id" });
      db.createObjectStore("entries", { keyPath: "id" });
      db.createObjectStore("cards");
      db.createObjectStore("made");
    },
    blocking: forget,
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/** Runs some work, once more if the connection was lost, as happens when an iPhone has slept. It fails with a refusal's code. */
async function using<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>, again = true): Promise<T> {
  try {
    return await work(await database());
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") throw { code: "device-full" };
    opening = undefined;
    if (again) return using(work, false);
    throw { code: "device-blocked" };
  }
}

/** What it writes is on the disk before it counts. */
const begin = (db: IDBPDatabase<Schema>) =>
  db.transaction(["games", "entries", "cards"], "readwrite", { durability: "strict" });

const writing = (write: (transaction: ReturnType<typeof begin>) => Promise<boolean>) =>
  using(async (db) => {
    const transaction = begin(db);
    return (await Promise.all([write(transaction), transaction.done]))[0];
  });

/** Puts a game in the place of the one held, or with none deletes that, if allowed agrees. */
const change = (id: string, game: Copy | undefined, card: string, allowed: (held: Copy | undefined) => boolean) =>
  writing(async (transaction) => {
    const store = transaction.objectStore("games");
    if (!allowed(await store.get(id))) return false;
    await (game ? store.put(game) : store.delete(id));
    await fileCards(transaction.objectStore("cards"), [[id, card]]);
    return true;
  });

/** Takes a list of the core's library.Change, and makes all or none. */
const putEntries = (json: string) =>
  writing(async (transaction) => {
    const changes = JSON.parse(json) as { entry: Entry; card: string; mark: string; replaces: string }[];
    const store = transaction.objectStore("entries");
    const held = await Promise.all(changes.map(({ entry }) => store.get(entry.id)));
    if (changes.some(({ replaces }, n) => replaces !== (held[n]?.mark ?? ""))) return false;
    await Promise.all(changes.map(({ entry, mark }) => store.put({ ...entry, mark })));
    await fileCards(
      transaction.objectStore("cards"),
      changes.map(({ entry, card }) => [entry.id, card]),
    );
    return true;
  });

const getEntries = (ids: string) =>
  using(async (db) => {
    const { store } = db.transaction("entries");
    return JSON.stringify(
      (await Promise.all((JSON.parse(ids) as string[]).map((id) => store.get(id)))).filter(Boolean),
    );
  });

const listGames = (skip: number, count: number) =>
  using(async (db) => {
    const stamps: { id: string; revision: number }[] = [];
    let at = await db.transaction("games").store.index("played").openKeyCursor(null, "prev");
    if (at && skip > 0) at = await at.advance(skip);
    for (; at && stamps.length < count; at = await at.continue()) {
      stamps.push({ id: at.primaryKey, revision: at.key[1] });
    }
    return JSON.stringify(stamps);
  });

/** Gives what lets go of the lock. A page on plain HTTP has no locks, and relies on each step being safe to repeat. */
const lock = (signal: AbortSignal) =>
  new Promise<() => void>((locked, failed) => {
    if (!navigator.locks) return locked(() => undefined);
    navigator.locks
      .request(inSpace("oware.sync"), { signal }, () => new Promise<void>((release) => locked(release)))
      .catch(failed);
  });

export const storage = {
  lock,
  countGames: () => using((db) => db.count("games")),
  listGames,
  getGame: (id: string) => using(async (db) => JSON.stringify((await db.get("games", id)) ?? null)),
  createGame(json: string, card: string) {
    const game = JSON.parse(json) as Copy;
    return change(game.id, game, card, (held) => !held);
  },
  updateGame(json: string, card: string) {
    const game = JSON.parse(json) as Copy;
    return change(game.id, game, card, (held) => held?.revision === game.revision - 1);
  },
  deleteGame: (id: string) => change(id, undefined, "", Boolean),
  putEntries,
  getEntries,
  cardsVersion: () => using(async (db) => (await db.get("cards", "version"))?.version ?? ""),
  allCards: () => using(async (db) => (await db.getAll("cards", everyBundle())).flatMap(Object.values).join("\n")),
  allLinks: () => using(async (db) => JSON.stringify(await db.getAll("links"))),
  putLink: (json: string) => using((db) => db.put("links", JSON.parse(json) as { id: string })),
  deleteLink: (id: string) => using((db) => db.delete("links", id)),
  getMade: (name: string) => using((db) => db.get("made", name)),
  putMade: (name: string, bytes: Uint8Array) => using((db) => db.put("made", bytes, name)),
};

export const unpackedCore = {
  get: () => using((db) => db.get("made", "core")) as Promise<File | undefined>,
  put: (file: File) => using((db) => db.put("made", file, "core")),
};
