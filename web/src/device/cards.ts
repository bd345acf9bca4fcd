// The library's cards in the device's database. They are kept many to a record, since each record read costs far more than its bytes.

import type { IDBPObjectStore } from "idb";
import type { Schema } from "./database";

/** Cards by their games' ids. The one under the key "version" has only a text that each change replaces. */
export type Bundle = Record<string, string>;

const bundles = 128;

const bundleOf = (id: string) => [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % bundles, 0);

/** Stores cards by id, and removes those that are empty. */
export async function fileCards(
  store: IDBPObjectStore<Schema, ("games" | "entries" | "cards")[], "cards", "readwrite">,
  cards: [id: string, card: string][],
): Promise<void> {
  const keys = [...new Set(cards.map(([id]) => bundleOf(id)))];
  const held = new Map(await Promise.all(keys.map(async (key) => [key, (await store.get(key)) ?? {}] as const)));
  for (const [id, card] of cards) {
    const bundle = held.get(bundleOf(id)) ?? {};
    if (card) bundle[id] = card;
    else delete bundle[id];
  }

  const version = store.put({ version: `${Date.now()} ${Math.random()}` }, "version");
  await Promise.all([version, ...[...held].map(([key, bundle]) => store.put(bundle, key))]);
}

export const everyBundle = (): IDBKeyRange => IDBKeyRange.bound(0, bundles);
