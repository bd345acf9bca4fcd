import type { Merge, Sieve } from "./backup/merges";
import { type Fields, isFields } from "./backup/shapes";
import { observable } from "./observable";
import { inSpace } from "./player/space";

interface BackedUp {
  part: Merge<object>["part"];
  /** The fields that have been set. */
  saved(): object;
  /** Merges a backup's value in. If there is no room it throws, and changes nothing. */
  restore(theirs: Fields, sound: Sieve): void;
  /** One value with what is sound in another merged in. */
  joined(ours: Fields, theirs: Fields): Fields;
  /** Stores a whole value. If there is no room it throws, and changes nothing. */
  replace(whole: Fields): void;
  /** Calls back after each change that this tab's player makes. */
  onSet(listener: () => void): void;
}

/** What goes into a backup, by key. */
export const backedUp = new Map<string, BackedUp>();

const quietly: Sieve = (value, check) => value !== undefined && check(value);

/** These stay as they are when another player takes the device. */
const ofTheDevice = ["oware.settings.v1", "oware.host.v1"];

/** Removes all that was remembered in the space of a player who has been signed out. */
export function forgetSpace(ended: string): void {
  const isTheirs = (key: string) => key.startsWith(inSpace("oware.", ended)) && !ofTheDevice.includes(key);
  for (const key of Object.keys(localStorage).filter(isTheirs)) localStorage.removeItem(key);
}

/**
 * A value that this browser remembers and its tabs share. The key carries the version of its form, and needs a
 * sample in tests/stored.ts. The merge is null for what means nothing in another browser, and stays out of backups.
 */
export function remembered<T extends object>(key: string, initial: T, merge: Merge<T> | null) {
  const place = ofTheDevice.includes(key) ? key : inSpace(key);
  const read = (): Partial<T> => {
    try {
      const found: unknown = JSON.parse(localStorage.getItem(place) ?? "{}");
      return isFields(found) ? (found as Partial<T>) : {};
    } catch {
      return {};
    }
  };
  // Defaults are not stored, so that a choice can be told from one.
  let chosen = read();
  const value = observable({ ...initial, ...chosen });
  let stored = true;
  const listeners: (() => void)[] = [];
  const write = (change: Partial<T>) => localStorage.setItem(place, JSON.stringify({ ...chosen, ...change }));
  function take(change: Partial<T>): void {
    chosen = { ...chosen, ...change };
    value.set(change);
    for (const listener of listeners) listener();
  }
  function show(whole: Partial<T>): void {
    chosen = whole;
    value.set({ ...initial, ...whole }, true);
  }
  function restore(theirs: Fields, sound: Sieve): void {
    const change = merge?.join(chosen, theirs, sound) ?? {};
    write(change);
    take(change);
  }
  addEventListener("storage", (event) => event.key === place && show(read()));
  if (merge) {
    backedUp.set(key, {
      part: merge.part,
      saved: () => chosen,
      restore,
      joined: (ours, theirs) => ({ ...ours, ...merge.join(ours as Partial<T>, theirs, quietly) }),
      replace(whole) {
        localStorage.setItem(place, JSON.stringify(whole));
        show(whole as Partial<T>);
      },
      onSet: (listener) => void listeners.push(listener),
    });
  }
  return {
    ...value,
    restore,
    /** False if storage was full or turned off, so that the last change lasts only as long as the page. */
    isStored: (): boolean => stored,
    set(change: Partial<T>): void {
      try {
        write(change);
        stored = true;
      } catch {
        stored = false;
      }
      take(change);
    },
  };
}
