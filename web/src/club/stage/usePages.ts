import { useEffect, useState } from "preact/hooks";

const pageMs = 9000;

/** Turns by itself through a list that is too long to show, in pages of like length. */
export function usePages<T>(items: T[], most: number): { shown: T[]; page: number; pages: number } {
  const [turns, setTurns] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / most));
  useEffect(() => {
    if (pages === 1) return setTurns(0);
    const timer = setInterval(() => setTurns((was) => was + 1), pageMs);
    return () => clearInterval(timer);
  }, [pages === 1]);
  const [page, length] = [turns % pages, Math.ceil(items.length / pages)];
  return { shown: items.slice(page * length, (page + 1) * length), page, pages };
}
