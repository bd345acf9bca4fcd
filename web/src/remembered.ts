import { observable } from "./observable";

/**
 * A value that this browser remembers and its tabs share. The key carries the version of its form, and needs a
 * sample in tests/stored.ts.
 */
export function remembered<T extends object>(key: string, initial: T) {
  const read = (): T => {
    try {
      return { ...initial, ...(JSON.parse(localStorage.getItem(key) ?? "{}") as Partial<T>) };
    } catch {
      return initial;
    }
  };
  const value = observable(read());
  let stored = true;
  addEventListener("storage", (event) => event.key === key && value.set(read()));
  return {
    ...value,
    /** False if storage was full or turned off, so that the last change lasts only as long as the page. */
    isStored: (): boolean => stored,
    set(change: Partial<T>): void {
      try {
        localStorage.setItem(key, JSON.stringify({ ...value.get(), ...change }));
        stored = true;
      } catch {
        stored = false;
      }
      value.set(change);
    },
  };
}
