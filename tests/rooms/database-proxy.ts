// A TCP proxy between a node and PostgreSQL, which a test can freeze or use to alter the traffic.

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export class DatabaseProxy {
  /** Changes what the node sends. Both strings have one character for each byte. */
  alter = (sent: string) => sent;
  private isFrozen = false;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((node) => {
    const database = connect(Number(this.target.port), this.target.hostname);
    this.pass(node, database, (sent) => this.alter(sent));
    this.pass(database, node, (sent) => sent);
  });

  private constructor(private readonly target: URL) {}

  static async to(url: string): Promise<DatabaseProxy> {
    const proxy = new DatabaseProxy(new URL(url));
    await once(proxy.server.listen(0, "127.0.0.1"), "listening");
    return proxy;
  }

  get url(): string {
    const url = new URL(this.target);
    url.port = String((this.server.address() as AddressInfo).port);
    return url.href;
  }

  /** Connections stay open and new ones are accepted, but nothing moves. */
  freeze(): void {
    this.isFrozen = true;
    for (const socket of this.sockets) socket.pause();
  }

  thaw(): void {
    this.isFrozen = false;
    for (const socket of this.sockets) socket.resume();
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private pass(from: Socket, to: Socket, change: (sent: string) => string): void {
    this.sockets.add(from);
    from.setNoDelay().on("error", () => {});
    from.on("data", (bytes) => to.write(change(bytes.toString("latin1")), "latin1"));
    from.on("close", () => {
      this.sockets.delete(from);
      to.end();
    });
    if (this.isFrozen) from.pause();
  }
}
