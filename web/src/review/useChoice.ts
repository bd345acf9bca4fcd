import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import type { LineSpec, Option } from "../api/generated";

interface Choice {
  options?: Option[];
  problem?: string;
}

/** What each pit would do after these moves, or why that is not known. Without moves it asks nothing. */
export function useChoice({ rules, position }: LineSpec, moves: string | undefined): Choice {
  const [found, setFound] = useState<Choice & { moves: string }>();
  useEffect(() => {
    if (moves === undefined) return;
    const leaving = new AbortController();
    call("playLine", { rules, position, moves, skip: moves.length }, leaving.signal).then(
      ({ now }) => setFound({ moves, options: now.options }),
      (error: unknown) => leaving.signal.aborted || setFound({ moves, problem: messageOf(error) }),
    );
    return () => leaving.abort();
  }, [rules, position, moves]);
  return found && found.moves === moves ? found : {};
}
