/** A request that failed. Its message is in the player's language. */
export class ApiError extends Error {
  constructor(
    /** The core's name for the cause, or "offline". */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const codeOf = (error: unknown): string | undefined => (error instanceof ApiError ? error.code : undefined);

export const isOffline = (error: unknown): boolean => codeOf(error) === "offline";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** How long to wait before asking again a server that did not answer. */
export const retryMs = 1000;
