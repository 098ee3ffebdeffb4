import { randomBytes } from "node:crypto";
import { WebSocket } from "ws";
import type { ClientMessage, ServerMessage } from "../../web/foundation/core/room-protocol";

type Request = Extract<ClientMessage, { id: string }>;
type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;

/** The servers that a client may use, and where it reports what must never happen. */
export interface Service {
  /** Waits until the node that it picks is up. */
  pickUrl(): Promise<string>;
  fail(fault: string): void;
}

const RECONNECT_AFTER = 100;

/** A socket that behaves as the page's does: it reconnects, and sends each command until it is answered. */
export class PersistentSocket {
  private socket: WebSocket | undefined;
  private isClosed = false;
  private readonly unanswered = new Map<string, [Request, (refusal: string | null) => void]>();

  constructor(
    private readonly service: Service,
    private readonly entry: ClientMessage,
    private readonly onMessage: (message: ServerMessage) => void,
  ) {
    void this.connect();
  }

  /** Gives the refusal. */
  command(message: WithoutId<Request>): Promise<string | null> {
    const request = { ...message, id: randomBytes(6).toString("hex") };
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
    return new Promise((resolve) => this.unanswered.set(request.id, [request, resolve]));
  }

  close(): void {
    this.isClosed = true;
    this.socket?.terminate();
  }

  private async connect(): Promise<void> {
    if (this.isClosed) return;
    const url = new URL("api/v1/socket", await this.service.pickUrl());
    if (this.isClosed) return;
    const socket = new WebSocket(url, { skipUTF8Validation: true });
    this.socket = socket;
    socket.on("error", () => {}); // "close" follows
    socket.on("close", () => this.isClosed || setTimeout(() => this.connect(), RECONNECT_AFTER));
    socket.on("message", (text) => this.isClosed || this.receive(JSON.parse(String(text))));
    socket.on("open", () => {
      socket.send(JSON.stringify(this.entry));
      for (const [request] of this.unanswered.values()) socket.send(JSON.stringify(request));
    });
  }

  private receive(message: ServerMessage): void {
    if (message.type === "ack" || message.type === "tournament-ack") {
      this.unanswered.get(message.id)?.[1](message.refusal);
      this.unanswered.delete(message.id);
    } else if (message.type !== "error") {
      this.onMessage(message);
    } else if (message.error !== "unavailable") {
      this.close();
      this.service.fail(`${message.error}: ${message.message}`);
    }
  }
}
