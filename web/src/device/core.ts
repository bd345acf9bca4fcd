import { unpackedCore } from "./database";
import { fetchPacked } from "./files";

const compile = (body: BodyInit | null) =>
  WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));

/** Unpacking would be a third of the time to open the app, so the last core is kept unpacked, under its address. */
async function compileKept(url: string): Promise<WebAssembly.Module | undefined> {
  const kept = await unpackedCore.get();
  return kept?.name === url ? compile(kept) : undefined;
}

/** However long the network is away, the core is fetched in the end. It is compiled as it comes. */
export async function compileCore(url: string, onProgress: (done: number) => void): Promise<WebAssembly.Module> {
  if (!globalThis.WebAssembly) throw new Error("WebAssembly is turned off");
  const kept = await compileKept(url).catch(() => undefined);
  if (kept) return kept;
  for (let pause = 1000; ; pause = Math.min(2 * pause, 30_000)) {
    try {
      const response = await fetchPacked(url, onProgress);
      const [core, bytes] = await Promise.all([compile(response.clone().body), response.blob()]);
      // Written at once, it would hold up the first game's own writes.
      setTimeout(() => unpackedCore.put(new File([bytes], url)).catch(() => undefined), 3000);
      return core;
    } catch (error) {
      if (error instanceof WebAssembly.CompileError) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}
