import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../api/error";
import { t } from "../i18n";
import { Notice } from "../ui/Notice";
import { currentPath, currentSearch, pushAddress, replaceAddress, useNavigation, useTitle } from "../ui/router";
import type { Problem } from "./faults";
import { fetchPuzzle, sourceIn } from "./fetchPuzzle";
import { PuzzleView } from "./PuzzleView";
import "../ui/task-card.css";
import "./puzzles.css";

const asked = () => new URLSearchParams(currentSearch());

export function PuzzlesPage() {
  const [query, setQuery] = useState(asked);
  const [shown, setShown] = useState<{ puzzle: Problem; source: string; turn: number }>();
  const [failure, setFailure] = useState<ApiError>();
  useTitle(t(shown?.source === "daily" ? "puzzle.daily" : "puzzle.title"));
  useNavigation(() => currentPath() === "/puzzles" && setQuery(asked()));

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    fetchPuzzle(query, signal).then(
      (puzzle) => {
        const source = query.has("daily") ? "daily" : sourceIn(query);
        // The address names the puzzle, so that it can be shared, reloaded and come back to.
        if (source !== "daily") replaceAddress(`/puzzles?id=${puzzle.id}${source && `&${source}`}`);
        setFailure(undefined);
        setShown((before) => ({ puzzle, source, turn: (before?.turn ?? 0) + 1 }));
      },
      (error: unknown) => error instanceof ApiError && setFailure(error),
    );
    return () => leaving.abort();
  }, [query]);

  function open(source: string) {
    pushAddress(`/puzzles${source && `?${source}`}`);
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
      source={shown.source}
      focused={shown.turn > 1}
      onNext={() => open(shown.source === "daily" ? "" : shown.source)}
      onDaily={() => open("daily")}
    />
  );
}
