// The core, reached through a server.

import { doubtSpace, space } from "../player/space";
import type { Transport } from "./client";
import { ApiError } from "./error";
import { type Failure, type Refusal, routes } from "./generated";
import { introduce, isIntroduced } from "./identity";
import { unpack } from "./request";
import type { Watch } from "./watchdog";

/** Asks for a space every few seconds, while the answer is being worked out. */
const beating = (language: string) => ({ "Oware-Heartbeat": "1", "Accept-Language": language });
/** Nothing is heard during an upload, which is given the time that a poor connection needs. */
const slowBytesPerMs = 50;

function refused({ code, message }: Refusal): ApiError {
  if (code === "switched") doubtSpace();
  return new ApiError(code, message);
}

async function send(name: keyof typeof routes, request: object, watch: Watch, headers: object): Promise<Response> {
  if (!isIntroduced()) await introduce(watch.signal);
  const { method, path } = routes[name];
  const { params, body: content } = unpack(name, request);
  const url = new URL(
    path.replace(/{(\w+)}/g, (_, field: string) => encodeURIComponent(params[field] ?? "")),
    location.href,
  );
  for (const [field, value] of Object.entries(params))
    if (!path.includes(`{${field}}`)) url.searchParams.set(field, value);
  const body = method === "POST" ? content : null;
  watch.alive((typeof body === "string" ? body.length : (body?.size ?? 0)) / slowBytesPerMs);
  const response = await fetch(url, {
    method,
    // The server refuses what is meant for another player, but must always say who the present one is.
    headers: { "Content-Type": "application/json", ...(name !== "me" && { "Oware-Space": space }), ...headers },
    body,
    signal: watch.signal,
  });
  if (!response.ok) throw refused((await response.json()) as Refusal);
  return response;
}

async function read({ body }: Response, watch: Watch, onText: (text: string) => void): Promise<void> {
  const [reader, decoder] = [body?.getReader(), new TextDecoder()];
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    watch.alive();
    onText(decoder.decode(chunk.value, { stream: true }));
  }
}

async function readAll(response: Response, watch: Watch): Promise<string> {
  const texts: string[] = [];
  await read(response, watch, (text) => texts.push(text));
  return texts.join("");
}

/** After a heartbeat or a first line it is too late for a status, so a refusal comes as JSON. */
function parse(json: string): unknown {
  const part = JSON.parse(json) as Partial<Failure>;
  if (part.error) throw refused(part.error);
  return part;
}

export const httpIn = (language: () => string): Transport => ({
  value: async (name, request, watch) =>
    parse(await readAll(await send(name, request, watch, beating(language())), watch)),

  async stream(name, request, watch, onPart) {
    let rest = "";
    await read(await send(name, request, watch, beating(language())), watch, (text) => {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) onPart(parse(line));
    });
  },

  async file(name, request, watch) {
    const response = await send(name, request, watch, { "Accept-Language": language() });
    const named = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "");
    return new File([await readAll(response, watch)], named?.[1] ?? name);
  },
});

export const socketUrl = (room: string, language: string): string =>
  `${location.origin.replace(/^http/, "ws")}/api/rooms/${encodeURIComponent(room)}/socket?lang=${language}&space=${space}`;
