// The core's files, which are published in Zstandard since a plain file host may not compress.

import { Decompress } from "fzstd";

/** A download that has been silent for this long is made again. */
const silenceMs = 20_000;
/** Each step is drawn, and a slow phone needs its time for unpacking. */
const progressSteps = 25;

/** Fetches a file and unpacks it as it comes, telling the share that has arrived. */
export async function fetchPacked(url: string, onProgress?: (done: number) => void): Promise<Response> {
  const giveUp = new AbortController();
  async function inTime<T>(step: Promise<T>): Promise<T> {
    const timer = setTimeout(() => giveUp.abort(), silenceMs);
    return step.finally(() => clearTimeout(timer));
  }
  const response = await inTime(fetch(url, { signal: giveUp.signal }));
  const reader = response.body?.getReader();
  if (!response.ok || !reader) throw new Error(`${url}: ${response.status}`);
  const unpacked = new ReadableStream<Uint8Array>({
    async start(stream) {
      const unpacker = new Decompress((part) => stream.enqueue(part));
      let [arrived, told] = [0, 0];
      for (let chunk = await inTime(reader.read()); !chunk.done; chunk = await inTime(reader.read())) {
        unpacker.push(chunk.value);
        arrived += chunk.value.length;
        const steps = Math.floor(
          (progressSteps * arrived) / Number(response.headers.get("Content-Length") ?? Infinity),
        );
        if (steps > told) onProgress?.(Math.min(1, steps / progressSteps));
        told = steps;
      }
      unpacker.push(new Uint8Array(), true);
      stream.close();
    },
  });
  return new Response(unpacked);
}
