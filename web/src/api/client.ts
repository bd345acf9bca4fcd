// The one way of calling the core. An aborted call rejects with its signal's reason, and any other failure with an ApiError.

import { t } from "../i18n";
import { saveFile } from "../ui/saveFile";
import { ApiError } from "./error";
import type { Files, Streams, Values } from "./generated";
import { sides as transport } from "./sides";
import { Silence, type Watch, watched } from "./watchdog";

/** What carries requests to the core. It throws an ApiError for a refusal, and anything else if it gets no answer. */
export interface Transport {
  value(name: keyof Values, request: object, watch: Watch): Promise<unknown>;
  stream(name: keyof Streams, request: object, watch: Watch, onPart: (part: unknown) => void): Promise<void>;
  file(name: keyof Files, request: object, watch: Watch): Promise<File>;
}

export const unanswered = () => new ApiError("offline", t("error.offline"));

/** No call hangs. One with a signal may be dropped at any point, so it is safe to make once more if it falls silent. */
const carry = <T>(exchange: (watch: Watch) => Promise<T>, signal?: AbortSignal): Promise<T> =>
  watched(exchange, signal)
    .catch((error: unknown) => (signal && error instanceof Silence ? watched(exchange, signal) : Promise.reject(error)))
    .catch((error: unknown) => {
      if (signal?.aborted) throw signal.reason;
      throw error instanceof ApiError ? error : unanswered();
    });

export function call<Name extends keyof Values>(name: Name, request: Values[Name]["request"], signal?: AbortSignal) {
  return carry((watch) => transport.value(name, request, watch), signal) as Promise<Values[Name]["answer"]>;
}

/** Calls an operation that answers bit by bit, until it has finished. After a silence its parts begin again. */
export const stream = <Name extends keyof Streams>(
  name: Name,
  request: Streams[Name]["request"],
  signal: AbortSignal,
  onPart: (part: Streams[Name]["answer"]) => void,
): Promise<void> => carry((watch) => transport.stream(name, request, watch, onPart as (part: unknown) => void), signal);

/** Hands an operation's file to the browser to save. */
export async function download<Name extends keyof Files>(name: Name, request: Files[Name]["request"]): Promise<void> {
  const file = await carry((watch) => transport.file(name, request, watch));
  saveFile(file.name, file);
}
