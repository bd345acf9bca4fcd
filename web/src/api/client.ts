// The one way of calling the core. An aborted call rejects with its signal's reason, and any other failure with an ApiError.

import { t } from "../i18n";
import { saveFile } from "../ui/saveFile";
import { ApiError } from "./error";
import type { Files, Streams, Values } from "./generated";
import { http } from "./http";

/** What carries requests to the core. It throws an ApiError for a refusal, and anything else if it gets no answer. */
export interface Transport {
  value(name: keyof Values, request: object, signal: AbortSignal): Promise<unknown>;
  stream(name: keyof Streams, request: object, signal: AbortSignal, onPart: (part: unknown) => void): Promise<void>;
  file(name: keyof Files, request: object): Promise<File>;
}

const transport: Transport = http;

/** How long a call may take. One with a signal of its own is a search, and takes what it needs. */
const patienceMs = 15_000;

export const unanswered = () => new ApiError("offline", t("error.offline"));

const explained = <T>(answer: Promise<T>, signal?: AbortSignal): Promise<T> =>
  answer.catch((error: unknown) => {
    signal?.throwIfAborted();
    throw error instanceof ApiError ? error : unanswered();
  });

export function call<Name extends keyof Values>(name: Name, request: Values[Name]["request"], signal?: AbortSignal) {
  const answer = transport.value(name, request, signal ?? AbortSignal.timeout(patienceMs));
  return explained(answer, signal) as Promise<Values[Name]["answer"]>;
}

/** Calls an operation that answers bit by bit, until it has finished. */
export const stream = <Name extends keyof Streams>(
  name: Name,
  request: Streams[Name]["request"],
  signal: AbortSignal,
  onPart: (part: Streams[Name]["answer"]) => void,
): Promise<void> => explained(transport.stream(name, request, signal, onPart as (part: unknown) => void), signal);

/** Hands an operation's file to the browser to save. */
export async function download<Name extends keyof Files>(name: Name, request: Files[Name]["request"]): Promise<void> {
  const file = await explained(transport.file(name, request));
  saveFile(file.name, file);
}
