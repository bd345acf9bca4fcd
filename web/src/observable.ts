import { useEffect, useState } from "preact/hooks";

/** A value that pages can follow. */
export function observable<T extends object>(initial: T) {
  let value = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: (): T => value,
    /** A whole value leaves nothing of the last. */
    set(change: Partial<T>, whole = false): void {
      value = whole ? (change as T) : { ...value, ...change };
      for (const listener of listeners) listener(value);
    },
    /** A hook that renders again when the value changes. */
    use(): T {
      const [, setShown] = useState(value);
      useEffect(() => {
        setShown(value);
        listeners.add(setShown);
        return () => void listeners.delete(setShown);
      }, []);
      return value;
    },
  };
}
