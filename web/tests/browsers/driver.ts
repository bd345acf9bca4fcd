import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** The little that a tour needs of a browser that Playwright cannot drive. */
export interface Driver {
  open(url: string): Promise<void>;
  /** The value of an expression in the page, which may be a promise. It must be JSON. */
  read(expression: string): Promise<unknown>;
  /** A real click on the first match, which must be there already. */
  click(selector: string): Promise<void>;
  close(): Promise<void>;
}

/** Starts a browser that keeps its files under home, and sends all that is not for loopback to a proxy's port. */
export type Launch = (home: string, proxyPort: number) => Promise<Driver>;

/** Listens on a free port of loopback, and hangs up on every caller. */
export async function deadEnd() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, close: () => once(server.close(), "close") };
}
