// The core, reached through a server.

import { language } from "../i18n";
import type { Transport } from "./client";
import { ApiError } from "./error";
import { type Failure, type Refusal, routes } from "./generated";

const refused = ({ code, message }: Refusal) => new ApiError(code, message);

async function send(name: keyof typeof routes, request: object, signal: AbortSignal | null): Promise<Response> {
  const { method, path, places } = routes[name];
  const json: Record<string, unknown> = { ...request };
  const url = new URL(
    path.replace(/{(\w+)}/g, (_, field: string) => encodeURIComponent(`${json[field]}`)),
    location.href,
  );
  let file: Blob | undefined;
  for (const [field, place] of Object.entries(places)) {
    const value = json[field];
    delete json[field];
    if (place === "body") file = value as Blob;
    else if (place === "query" && value !== undefined) url.searchParams.set(field, `${value}`);
  }
  const response = await fetch(url, {
    method,
    headers: { "Accept-Language": language(), "Content-Type": "application/json" },
    body: method === "POST" ? (file ?? JSON.stringify(json)) : null,
    signal,
  });
  if (!response.ok) throw refused((await response.json()) as Refusal);
  return response;
}

export const http: Transport = {
  value: async (name, request, signal) => (await send(name, request, signal)).json(),

  async stream(name, request, signal, onPart) {
    const text = (await send(name, request, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let read = await text?.read(); read && !read.done; read = await text?.read()) {
      const lines = (rest + read.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) {
        const part = JSON.parse(line) as Partial<Failure>;
        if (part.error) throw refused(part.error);
        onPart(part);
      }
    }
  },

  async file(name, request) {
    const response = await send(name, request, null);
    const named = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "");
    return new File([await response.blob()], named?.[1] ?? name);
  },
};

export const socketUrl = (room: string): string =>
  `${location.origin.replace(/^http/, "ws")}/api/rooms/${encodeURIComponent(room)}/socket?lang=${language()}`;
