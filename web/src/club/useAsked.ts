import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, isOffline, messageOf, retryMs } from "../api/error";

export interface Asked<T> {
  value: T | undefined;
  /** Why the last asking failed. The value outlasts a lost connection, but not a refusal. */
  failure: ApiError | undefined;
  /** Asks again, and resolves once that has ended. */
  reload: () => Promise<void>;
}

/** Keeps an answer of the server's fresh: it is asked for again on a return to the tab, after a lost connection, and at an interval if given one. */
export function useAsked<T>(ask: (signal: AbortSignal) => Promise<T>, everyMs = 0): Asked<T> {
  const [state, setState] = useState<Omit<Asked<T>, "reload">>({ value: undefined, failure: undefined });
  const latest = useRef({ ask, everyMs });
  latest.current = { ask, everyMs };
  const [{ reload, stop }] = useState(() => {
    let asking: AbortController | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    function cancel(): void {
      asking?.abort();
      clearTimeout(timer);
    }
    async function reload(): Promise<void> {
      if (stopped) return;
      cancel();
      asking = new AbortController();
      let lost = false;
      try {
        setState({ value: await latest.current.ask(asking.signal), failure: undefined });
      } catch (failure) {
        if (!(failure instanceof ApiError)) return; // a later asking has taken over
        lost = isOffline(failure);
        setState(({ value }) => ({ value: lost ? value : undefined, failure }));
      }
      const pauseMs = lost ? 2 * retryMs : latest.current.everyMs; // read last, since a render may have changed it
      if (pauseMs && !stopped) timer = setTimeout(() => document.hidden || reload(), pauseMs);
    }
    function stop(): void {
      stopped = true;
      cancel();
    }
    return { reload, stop };
  });
  useEffect(() => {
    const onReturn = () => document.hidden || reload();
    void reload();
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, []);
  return { ...state, reload };
}

/** Does one thing at a time, so that a double tap does it once, and keeps the reason if it fails. */
export function useDoing(): { busy: boolean; problem: string; run: (deed: () => Promise<unknown>) => Promise<void> } {
  const doing = useRef(false);
  const [state, setState] = useState({ busy: false, problem: "" });
  async function run(deed: () => Promise<unknown>): Promise<void> {
    if (doing.current) return;
    doing.current = true;
    setState({ busy: true, problem: "" });
    const problem = await deed().then(() => "", messageOf);
    doing.current = false;
    setState({ busy: false, problem });
  }
  return { ...state, run };
}

/** Asks again whenever something that the question rests on has changed. */
export function useReloadOn(reload: () => Promise<void>, inputs: unknown[]): void {
  const begun = useRef(false);
  useEffect(() => {
    if (begun.current) void reload();
    begun.current = true;
  }, inputs);
}
