// One socket that speaks docs/protocol.md, and keeps every message that it receives.

import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { type ClientOptions, WebSocket } from "ws";
import type { View } from "../../web/foundation/core/protocol";
import type { Room, RoomCommand, ServerMessage } from "../../web/foundation/core/room-protocol";

type Answer = Extract<ServerMessage, { type: "ack" | "error" }>;

export const newToken = (): string => randomBytes(24).toString("base64url");

/** The cells played in this game, and its passes, in order. */
export const movesOf = (view: View): string[] => view.position.split(" ").slice(1);

/** The socket closed before the awaited message came. */
export class Closed extends Error {}

export class RoomClient {
  readonly received: ServerMessage[] = [];
  /** The close code. */
  readonly closed: Promise<number>;
  private readonly changes = new EventEmitter();

  /** `site` is the address of the page. */
  static async connect(site: string, options: ClientOptions = {}): Promise<RoomClient> {
    const client = new RoomClient(new WebSocket(new URL("api/v1/socket", site), options));
    await once(client.socket, "open");
    return client;
  }

  private constructor(readonly socket: WebSocket) {
    socket.on("error", () => {}); // "close" follows
    socket.on("message", (text) => {
      this.received.push(JSON.parse(String(text)));
      this.changes.emit("change");
    });
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    socket.on("close", () => this.changes.emit("change"));
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  get rooms(): Room[] {
    return this.received.filter((message) => message.type === "room");
  }

  get latest(): Room {
    const room = this.received.findLast((message) => message.type === "room");
    if (!room) throw new Error(`No room has come, only ${JSON.stringify(this.received)}`);
    return room;
  }

  /** Sends a message, and waits for the next one that `isAnswer` accepts. */
  ask<T extends ServerMessage>(
    message: object | string,
    isAnswer: (reply: ServerMessage) => reply is T,
  ) {
    const from = this.received.length;
    this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return this.waitFor(() => this.received.slice(from).find(isAnswer));
  }

  /** Sends a message that creates or opens, and gives the first view or the error. */
  enter(message: object | string): Promise<ServerMessage> {
    return this.ask(
      message,
      (reply) => reply.type === "room" || reply.type === "tournament" || reply.type === "error",
    );
  }

  command(command: RoomCommand, id = randomBytes(6).toString("hex")): Promise<Answer> {
    const isAnswer = (reply: ServerMessage): reply is Answer => "id" in reply && reply.id === id;
    return this.ask({ type: "command", id, command }, isAnswer);
  }

  /** Pings and waits for the pong, so that every message that the server sent earlier has arrived. */
  async catchUp(): Promise<Room> {
    await this.ask({ type: "ping" }, (reply) => reply.type === "pong");
    return this.latest;
  }

  /** The latest room, as soon as it is `wanted`. */
  until(wanted: (room: Room) => unknown): Promise<Room> {
    return this.waitFor(() => (wanted(this.latest) ? this.latest : undefined));
  }

  private async waitFor<T>(find: () => T | undefined): Promise<T> {
    for (;;) {
      const found = find();
      if (found) return found;
      if (this.socket.readyState === WebSocket.CLOSED) {
        throw new Closed(
          `Closed with ${await this.closed}: ${JSON.stringify(this.received.at(-1))}`,
        );
      }
      await once(this.changes, "change");
    }
  }
}
