// What the server says of the position on the board.

import { useEffect, useState } from "preact/hooks";
import { call, stream } from "../api/client";
import { isOffline, messageOf, retryMs } from "../api/error";
import type { Account, Evaluation, Facts, LineSpec, Position, Spot } from "../api/generated";

/** The latest answer for a line, asked for afresh while the server is away. With no line, nothing is asked. */
export function useAnswer<T, Line extends LineSpec = LineSpec>(
  line: Line | undefined,
  ask: (line: Line, signal: AbortSignal, answer: (value: T) => void) => Promise<void>,
) {
  const key = JSON.stringify(line);
  const [latest, setLatest] = useState<{ key: string; value: T }>();
  const [failure, setFailure] = useState<{ key: string; text: string }>();
  useEffect(() => {
    if (!line) return;
    const asking = new AbortController();
    const { signal } = asking;
    const attempt = () =>
      ask(line, signal, (value) => {
        if (signal.aborted) return;
        setLatest({ key, value });
        setFailure(undefined);
      }).catch((error) => {
        if (signal.aborted) return;
        setFailure({ key, text: messageOf(error) });
        if (isOffline(error)) setTimeout(attempt, retryMs);
      });
    attempt();
    return () => asking.abort();
  }, [key]);
  return {
    value: latest?.value,
    current: latest !== undefined && latest.key === key,
    problem: failure && failure.key === key ? failure.text : "",
  };
}

export const useSpot = (line: LineSpec) =>
  useAnswer<{ start: Position; now: Spot; last: Account | undefined }>(line, async (line, signal, answer) => {
    const { start, now, moves } = await call("playLine", { ...line, skip: Math.max(0, line.moves.length - 1) }, signal);
    answer({ start, now, last: moves.at(-1) });
  });

export const useFacts = (line: LineSpec | undefined) =>
  useAnswer<Facts>(line, (line, signal, answer) => call("lineFacts", line, signal).then(answer));

/** The engine rests while its tab is out of sight. */
export function useEvaluation(line: LineSpec | undefined) {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const update = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return useAnswer<Evaluation>(hidden ? undefined : line, (line, signal, answer) =>
    stream("analyse", line, signal, answer),
  );
}
