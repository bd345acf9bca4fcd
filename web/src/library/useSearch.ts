import { useCallback, useRef, useState } from "preact/hooks";
import { call } from "../api/client";
import { isOffline } from "../api/error";
import type { Found, Kind, Result, Search } from "../api/generated";
import { lineInUrl } from "../api/line";
import { useRefresh } from "../pages/sync";
import { currentSearch, leaveHere, leftHere, replaceAddress } from "../ui/router";

export const results: Result[] = ["won", "lost", "draw", "south", "north", "open"];
export const kinds: Kind[] = ["played", "imported", "analysis"];
export const gamesPerPage = 30;

export const narrows = ({ words, result, line }: Search): boolean => Boolean(words?.trim() || result || line);

/** The address holds the search, so that Back and a reload find it again. */
function searchInUrl(): Search {
  const query = new URLSearchParams(currentSearch());
  const search = {
    words: query.get("words") ?? undefined,
    result: results.find((result) => result === query.get("result")),
    line: lineInUrl(currentSearch()),
    count: leftHere<number>("found"),
  };
  const kind = query.get("kind") ?? (narrows(search) ? "all" : "played");
  return { ...search, kind: kinds.find((known) => known === kind) };
}

function urlOf({ words, result, line, kind }: Search): string {
  const plain = kind === "played" && !narrows({ words, result, line });
  const given = Object.entries({ words, result, ...line, kind: plain ? "" : (kind ?? "all") });
  const query = new URLSearchParams(given.filter(([name, value]) => value || name === "moves") as string[][]);
  return plain ? "/games" : `/games?${query}`;
}

/** A search of the library, and what it finds, kept up to date. */
export function useSearch() {
  const [search, setSearch] = useState(searchInUrl);
  const [answer, setAnswer] = useState<{ search: Search; found: Found }>();
  const [failure, setFailure] = useState<unknown>();
  const asking = useRef<AbortController>(undefined);
  const refresh = useCallback(() => {
    asking.current?.abort();
    asking.current = new AbortController();
    const { signal } = asking.current;
    call("searchLibrary", search, signal).then(
      (found) => {
        setAnswer({ search, found });
        setFailure(undefined);
      },
      (error: unknown) => signal.aborted || setFailure(error),
    );
  }, [search]);
  useRefresh(refresh, isOffline(failure));

  return {
    search,
    /** It may still be that of the search before. */
    answer,
    failure,
    refresh,
    change(change: Search): void {
      const next = { ...search, count: undefined, ...change };
      // A search looks through everything, and My games opens on those that were played.
      if (!("kind" in change) && !narrows(search) && narrows(next) && next.kind === "played") next.kind = undefined;
      else if (!("kind" in change) && narrows(search) && !narrows(next)) next.kind ??= "played";
      setSearch(next);
      replaceAddress(urlOf(next));
      leaveHere("found", next.count);
    },
  };
}
