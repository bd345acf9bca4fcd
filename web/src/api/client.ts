import { language, t } from "../i18n";
import type { Action, Game, GameSummary, Hint, NewGame } from "./types";

/** A request that failed. Its message is in the player's language. */
export class ApiError extends Error {
  constructor(
    /** The server's name for the cause, or "offline". */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** How long to wait before asking again a server that did not answer. */
export const retryMs = 1000;

export const isOffline = (error: unknown): boolean => error instanceof ApiError && error.code === "offline";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** How long a call may take. One with a signal of its own is a search, and takes what it needs. */
const patienceMs = 15_000;

/** Runs some talk with the server. An aborted one rejects with the signal's reason, and any other failure with an ApiError. */
async function talk<T>(signal: AbortSignal | undefined, run: () => Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof ApiError ? error : new ApiError("offline", t("error.offline"));
  }
}

type Refusal = { code: string; message: string };

async function send(method: string, path: string, body: unknown, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { "Accept-Language": language(), "Content-Type": "application/json" },
    body: body === undefined ? null : body instanceof Blob ? body : JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(patienceMs),
  });
  if (response.ok) return response;
  const { code, message } = (await response.json()) as Refusal;
  throw new ApiError(code, message);
}

/** Calls the server. A Blob is sent as it is, and any other body as JSON. */
export const request = <T>(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<T> =>
  talk(signal, async () => (await (await send(method, path, body, signal)).json()) as T);

/** Calls a route that answers bit by bit, until it has finished. */
export const stream = <T>(path: string, body: unknown, signal: AbortSignal, onPart: (part: T) => void): Promise<void> =>
  talk(signal, async () => {
    const text = (await send("POST", path, body, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let read = await text?.read(); read && !read.done; read = await text?.read()) {
      const lines = (rest + read.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) {
        const part = JSON.parse(line) as T & { error?: Refusal };
        if (part.error) throw new ApiError(part.error.code, part.error.message);
        onPart(part);
      }
    }
  });

const gamePath = (id: string) => `games/${encodeURIComponent(id)}`;

export const games = {
  /** The last played first, a page at a time. */
  list: (skip = 0) => request<{ games: GameSummary[]; more: boolean }>("GET", `games?skip=${skip}`),
  create: (game: NewGame) => request<Game>("POST", "games", game),
  get: (id: string, signal?: AbortSignal) => request<Game>("GET", gamePath(id), undefined, signal),
  /** If the game has changed since this revision, as in another tab, nothing is done and it comes back as it stands. */
  act: (game: Game, action: Action, signal?: AbortSignal) =>
    request<Game>("POST", `${gamePath(game.id)}/actions`, { ...action, revision: game.revision }, signal),
  hint: (id: string, signal?: AbortSignal) => request<Hint>("POST", `${gamePath(id)}/hint`, {}, signal),
  remove: (id: string) => request<object>("DELETE", gamePath(id)),
  recordUrl: (id: string) => `/api/${gamePath(id)}/record`,
  record: (id: string, signal: AbortSignal) =>
    talk(signal, async () => (await send("GET", `${gamePath(id)}/record`, undefined, signal)).text()),
  exportUrl: "/api/export",
};
