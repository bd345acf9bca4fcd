import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const folder = "/club/oware/";
/** Holds each piece of a file back, as a slow connection would. A piece of no bytes is a round trip. */
type Pace = (bytes: number) => Promise<unknown>;

const pieceBytes = 8192;
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const digest = (content: Buffer, form: "base64" | "hex") => createHash("sha256").update(content).digest(form);

/** A plain file host on loopback with the static site in a subfolder. It compresses nothing, and lets nothing be cached. */
export class FileHost {
  url = "";
  readonly files = new Map<string, Buffer>();
  readonly asked: string[] = [];
  /** Files whose download stops half way: for good if cut, and until the promise settles if held. */
  cut: RegExp | undefined;
  held: { names: RegExp; until: Promise<unknown> } | undefined;

  pace: Pace | undefined;

  private readonly server = createServer(async ({ url = "" }, response) => {
    const name = url.slice(folder.length).split("?")[0] || "index.html";
    const content = url.startsWith(folder) && this.files.get(name);
    this.asked.push(name);
    if (!content) return void response.writeHead(404).end();
    const type = types[extname(name)] ?? "application/octet-stream";
    if (this.pace) return this.sendSlowly(response, name, type, content, this.pace);
    response.writeHead(200, { "Content-Type": type, "Content-Length": content.length, "Cache-Control": "no-store" });
    const half = content.length >> 1;
    await new Promise((sent) => response.write(content.subarray(0, half), sent));
    if (this.held?.names.test(name)) await this.held.until;
    if (this.cut?.test(name)) response.destroy();
    else response.end(content.subarray(half));
  });

  /** As common hosts do: text is gzipped, and may be cached for ten minutes. */
  private async sendSlowly(response: ServerResponse, name: string, type: string, file: Buffer, pace: Pace) {
    const text = !/\.(bin|png)$/.test(name);
    const content = text ? gzipSync(file) : file;
    await pace(0);
    response.writeHead(200, {
      "Content-Type": type,
      "Content-Length": content.length,
      "Cache-Control": "max-age=600",
      ...(text && { "Content-Encoding": "gzip" }),
    });
    for (let at = 0; at < content.length; at += pieceBytes) {
      const piece = content.subarray(at, at + pieceBytes);
      await pace(piece.length);
      response.write(piece);
    }
    response.end();
  }

  async start(): Promise<void> {
    const site = process.env.OWARE_SITE ?? "";
    const assets = readdirSync(join(site, "assets")).map((name) => `assets/${name}`);
    for (const name of [...readdirSync(site).filter((name) => name !== "assets"), ...assets])
      this.files.set(name, readFileSync(join(site, name)));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${folder}`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  times = (names: RegExp): number => this.asked.filter((name) => names.test(name)).length;

  /** Replaces the site with a version whose English messages differ, as the builder would write it. */
  publish(words: string, newWords: string): void {
    const name = [...this.files.keys()].find((name) => name.includes("messages-en")) ?? "";
    const newName = "assets/messages-en-000000000000.json";
    const edit = (name: string, from: string, to: string) => {
      const before = this.files.get(name) ?? Buffer.of();
      const after = Buffer.from(before.toString().replaceAll(from, to));
      this.files.set(name, after);
      if (name === "service-worker.js") return;
      edit("service-worker.js", digest(before, "base64"), digest(after, "base64"));
      if (name === "index.html")
        edit("service-worker.js", digest(before, "hex").slice(0, 12), digest(after, "hex").slice(0, 12));
    };
    edit(name, words, newWords);
    edit("index.html", name, newName);
    edit("service-worker.js", name, newName);
    this.files.set(newName, this.files.get(name) ?? Buffer.of());
    this.files.delete(name);
  }
}
