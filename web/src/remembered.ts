import { useEffect, useState } from "preact/hooks";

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
  let value = read();
  let stored = true;
  const listeners = new Set<(value: T) => void>();
  const publish = (next: T) => {
    value = next;
    for (const listener of listeners) listener(next);
  };
  addEventListener("storage", (event) => event.key === key && publish(read()));
  return {
    get: (): T => value,
    /** False if storage was full or turned off, so that the last change lasts only as long as the page. */
    isStored: (): boolean => stored,
    set(change: Partial<T>): void {
      const next = { ...value, ...change };
      try {
        localStorage.setItem(key, JSON.stringify(next));
        stored = true;
      } catch {
        stored = false;
      }
      publish(next);
    },
    /** A hook that renders again when the value changes. */
    use(): T {
      const [, setShown] = useState(value);
      useEffect(() => {
        listeners.add(setShown);
        return () => void listeners.delete(setShown);
      }, []);
      return value;
    },
  };
}
