import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../api/error";
import type { Puzzle } from "../api/generated";
import { t } from "../i18n";
import { Notice } from "../ui/Notice";
import { currentPath, currentSearch, pushAddress, replaceAddress, useTitle } from "../ui/router";
import { fetchPuzzle } from "./fetchPuzzle";
import { PuzzleView } from "./PuzzleView";
import "../ui/task-card.css";
import "./puzzles.css";

const asked = () => new URLSearchParams(currentSearch());

export function PuzzlesPage() {
  const [query, setQuery] = useState(asked);
  const [shown, setShown] = useState<{ puzzle: Puzzle; daily: boolean; turn: number }>();
  const [failure, setFailure] = useState<ApiError>();
  useTitle(t(shown?.daily ? "puzzle.daily" : "puzzle.title"));

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    addEventListener("popstate", () => currentPath() === "/puzzles" && setQuery(asked()), { signal });
    fetchPuzzle(query, signal).then(
      (puzzle) => {
        const daily = query.has("daily");
        // The address names the puzzle, so that it can be shared, reloaded and come back to.
        if (!daily) replaceAddress(`/puzzles?id=${puzzle.id}`);
        setFailure(undefined);
        setShown((before) => ({ puzzle, daily, turn: (before?.turn ?? 0) + 1 }));
      },
      (error: unknown) => error instanceof ApiError && setFailure(error),
    );
    return () => leaving.abort();
  }, [query]);

  function open(search: string) {
    pushAddress(`/puzzles${search}`);
    setQuery(asked());
  }

  if (failure) {
    const missing = failure.code === "not-found";
    return (
      <Notice alone icon="puzzle" title={t("puzzle.title")} text={missing ? t("puzzle.missing") : failure.message}>
        <button type="button" class="button primary" onClick={() => (missing ? open("") : setQuery(asked()))}>
          {t(missing ? "puzzle.next" : "puzzle.retry")}
        </button>
      </Notice>
    );
  }
  if (!shown) return null;
  return (
    <PuzzleView
      key={shown.turn}
      puzzle={shown.puzzle}
      daily={shown.daily}
      focused={shown.turn > 1}
      onNext={() => open("")}
      onDaily={() => open("?daily")}
    />
  );
}
