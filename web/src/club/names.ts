import { languageTag } from "../i18n";

/** The most characters in the name of a member or a club. */
export const longestName = 40;

export function byName<T extends { name: string }>(named: T[]): T[] {
  const { compare } = new Intl.Collator(languageTag(), { numeric: true });
  return [...named].sort((a, b) => compare(a.name, b.name));
}

/** A name's words, without case or accents. */
export const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[\s,.'’-]+/)
    .filter(Boolean);

/** Those whose names have every word that was typed. */
export function matching<T extends { name: string }>(named: T[], typed: string): T[] {
  const sought = wordsOf(typed);
  if (sought.length === 0) return named;
  return named.filter(({ name }) => {
    const text = wordsOf(name).join(" ");
    return sought.every((word) => text.includes(word));
  });
}
