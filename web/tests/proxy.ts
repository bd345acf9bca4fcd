import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A TCP proxy on loopback that can misbehave. */
export class TcpProxy {
  url = "";
  /** The address of the server behind it. */
  target = "";
  rewritesHost = false;
  /** While set, new connections are swallowed too. */
  deaf = false;
  private readonly open = new Set<Socket>();
  private readonly swallowed = new WeakSet<Socket>();
  private readonly listener = createServer((client) => this.carry(client));

  async start(): Promise<void> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Passes nothing more on the connections that are open, and does not close them. */
  swallow(): void {
    for (const client of this.open) this.swallowed.add(client);
  }

  close(): void {
    this.listener.close();
    for (const client of this.open) client.destroy();
  }

  private carry(client: Socket): void {
    const { host, port } = new URL(this.target);
    const server = connect(Number(port), "127.0.0.1");
    const passes = () => !this.swallowed.has(client);
    this.open.add(client);
    if (this.deaf) this.swallowed.add(client);
    client.on("data", (data) => {
      const text = data.toString("latin1");
      if (passes()) server.write(this.rewritesHost ? text.replace(/^Host: .*/m, `Host: ${host}`) : text, "latin1");
    });
    server.on("data", (data) => passes() && client.write(data));
    server.on("close", () => passes() && client.end());
    client.on("close", () => server.destroy());
    for (const end of [client, server]) end.on("error", () => {});
  }
}
