import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import { retryMs } from "../../api/error";
import type { Summons } from "../../api/generated";

/** A game may be waiting, so a server that has come back is not kept waiting long. */
const longestPauseMs = 8000;

/** The tournament game that the player has to play now. Asking is what makes them present, so a hidden page does not. */
export function useSummons(): Summons {
  const [summons, setSummons] = useState<Summons>({ rated: false });
  useEffect(() => {
    let known: string | undefined;
    let waiting = new AbortController();
    async function wait({ signal }: AbortController): Promise<void> {
      for (let failures = 0; !signal.aborted; ) {
        const asked = performance.now();
        const answer = await call("awaitSummons", { known }, signal).catch(() => undefined);
        if (signal.aborted) return;
        // A server that is closing answers at once, with no news.
        const fruitless = !answer || (answer.room === known && performance.now() - asked < retryMs);
        if (answer) setSummons(answer);
        if (answer) known = answer.room;
        failures = fruitless ? failures + 1 : 0;
        if (failures) await new Promise((resume) => setTimeout(resume, Math.min(longestPauseMs, failures * retryMs)));
      }
    }
    function restart(): void {
      waiting.abort();
      waiting = new AbortController();
      if (!document.hidden) void wait(waiting);
    }
    restart();
    document.addEventListener("visibilitychange", restart);
    addEventListener("online", restart);
    return () => {
      waiting.abort();
      document.removeEventListener("visibilitychange", restart);
      removeEventListener("online", restart);
    };
  }, []);
  return summons;
}
