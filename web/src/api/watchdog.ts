/** Three of the server's heartbeats, and some slack. */
const silenceMs = 10_000;

/** Nothing was heard for too long. */
export class Silence extends Error {}

/** Ends an exchange when the signal says so. It calls alive at each sign of life, with any more time that the next needs. */
export interface Watch {
  signal: AbortSignal;
  alive: (extraMs?: number) => void;
}

/** Runs an exchange until it ends, its caller leaves, or it falls silent. */
export async function watched<T>(exchange: (watch: Watch) => Promise<T>, caller?: AbortSignal): Promise<T> {
  const ending = new AbortController();
  const end = () => ending.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function alive(extraMs = 0): void {
    clearTimeout(timer);
    timer = setTimeout(end, silenceMs + extraMs);
  }
  if (caller?.aborted) end();
  caller?.addEventListener("abort", end);
  alive();
  try {
    return await exchange({ signal: ending.signal, alive });
  } catch (error) {
    throw ending.signal.aborted && !caller?.aborted ? new Silence() : error;
  } finally {
    clearTimeout(timer);
    caller?.removeEventListener("abort", end);
  }
}
