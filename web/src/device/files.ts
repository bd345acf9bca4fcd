// The core's files, which are published gzipped since a plain file host may not compress.

import { Gunzip } from "fflate";

/** A download that has been silent for this long is made again. */
const silenceMs = 20_000;

/** Fetches and unpacks a file, telling the share that has arrived. */
export async function fetchPacked(url: string, onProgress?: (done: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const giveUp = new AbortController();
  let timer = setTimeout(() => giveUp.abort(), silenceMs);
  try {
    const response = await fetch(url, { signal: giveUp.signal });
    const reader = response.body?.getReader();
    if (!response.ok || !reader) throw new Error(`${url}: ${response.status}`);
    const parts: Uint8Array<ArrayBuffer>[] = [];
    const unpacker = new Gunzip((part) => parts.push(part as Uint8Array<ArrayBuffer>));
    let arrived = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => giveUp.abort(), silenceMs);
      unpacker.push(chunk.value);
      arrived += chunk.value.length;
      onProgress?.(Math.min(1, arrived / Number(response.headers.get("Content-Length") ?? Infinity)));
    }
    unpacker.push(new Uint8Array(), true);
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}
