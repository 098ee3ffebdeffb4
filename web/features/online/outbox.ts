import { signal } from "@preact/signals";
import type {
  Ack,
  ClientMessage,
  RoomCommand,
  RoomError,
} from "../../foundation/core/room-protocol";
import { backoff } from "./backoff";
import { randomHex } from "./random-hex";

type CommandMessage = Extract<ClientMessage, { type: "command" }>;

export function withId(command: RoomCommand): CommandMessage {
  return { type: "command", id: randomHex(8), command };
}

/** Keeps each command, and sends it again under the same id, until the server has answered it. */
export class Outbox {
  #pending = signal<readonly CommandMessage[]>([]);
  #transmit: (message: CommandMessage) => void;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(transmit: (message: CommandMessage) => void) {
    this.#transmit = transmit;
  }

  isPending(type: RoomCommand["type"]): boolean {
    return this.#pending.value.some(({ command }) => command.type === type);
  }

  /** A new command replaces an unacknowledged one of the same type, so that they do not pile up. */
  send(command: RoomCommand): void {
    const message = withId(command);
    const others = this.#pending.peek().filter((other) => other.command.type !== command.type);
    this.#pending.value = [...others, message];
    this.#transmit(message);
  }

  resend(): void {
    this.stop();
    for (const message of this.#pending.peek()) this.#transmit(message);
  }

  /** Removes the acknowledged command and returns it, if it was still pending. */
  acknowledge({ id }: Ack): RoomCommand | undefined {
    const message = this.#pending.peek().find((each) => each.id === id);
    this.#pending.value = this.#pending.peek().filter((each) => each !== message);
    this.#failures = 0;
    return message?.command;
  }

  retryLater({ id }: RoomError): void {
    if (!this.#pending.peek().some((message) => message.id === id)) return;
    this.stop();
    this.#timer = setTimeout(() => this.resend(), backoff(this.#failures++));
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
