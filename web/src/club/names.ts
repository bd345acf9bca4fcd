import type { ClubMember } from "../api/generated";
import { languageTag } from "../i18n";

export function byName<T extends { name: string }>(named: T[]): T[] {
  const { compare } = new Intl.Collator(languageTag(), { numeric: true });
  return [...named].sort((a, b) => compare(a.name, b.name));
}

/** A name's words, without case or accents. */
export const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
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

/**
 * Pairs each member who has signed in with the one member who has not and whose name has all the same words, if there is just one.
 * That is how a child looks who is on the teacher's list as "Mensah, Ama" and then joins as "ama".
 */
export function likelyTwins(members: ClubMember[]): [joined: ClubMember, listed: ClubMember][] {
  const listed = new Map<string, { member: ClubMember; words: string[] }[]>();
  for (const member of members.filter(({ signedIn }) => !signedIn)) {
    const words = wordsOf(member.name);
    for (const word of new Set(words)) listed.set(word, [...(listed.get(word) ?? []), { member, words }]);
  }
  return members
    .filter(({ signedIn }) => signedIn)
    .flatMap<[ClubMember, ClubMember]>((joined) => {
      const own = wordsOf(joined.name);
      const [only, another] = (listed.get(own[0] ?? "") ?? []).filter(({ words }) =>
        own.every((w) => words.includes(w)),
      );
      return only && !another ? [[joined, only.member]] : [];
    });
}
