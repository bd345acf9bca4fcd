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

/** How long a call may take. One with a signal of its own is a search, and takes what it needs. */
const patienceMs = 15_000;

/** Calls the server. An aborted call rejects with the signal's reason, and any other failure with an ApiError. */
export async function request<T>(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<T> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      headers: { "Accept-Language": language(), "Content-Type": "application/json" },
      body: body === undefined ? null : JSON.stringify(body),
      signal: signal ?? AbortSignal.timeout(patienceMs),
    });
    answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new ApiError("offline", t("error.offline"));
  }
  if (!response.ok) {
    const { code, message } = answer as { code: string; message: string };
    throw new ApiError(code, message);
  }
  return answer as T;
}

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
  exportUrl: "/api/export",
};
