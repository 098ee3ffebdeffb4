import { signal } from "@preact/signals";
import type {
  Ack,
  ClientMessage,
  RoomCommand,
  RoomError,
} from "../../foundation/core/room-protocol";
import { backoff } from "./backoff";
import { randomHex } from "./random-hex";

type Letter = Extract<ClientMessage, { type: "command" }>;

export function seal(command: RoomCommand): Letter {
  return { type: "command", id: randomHex(8), command };
}

/** Keeps each command, and sends it again under the same id, until the server has answered it. */
export class Outbox {
  #letters = signal<readonly Letter[]>([]);
  #post: (letter: Letter) => void;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(post: (letter: Letter) => void) {
    this.#post = post;
  }

  holds(type: RoomCommand["type"]): boolean {
    return this.#letters.value.some(({ command }) => command.type === type);
  }

  /** A command takes the place of an unanswered one of its type, so that none pile up. */
  send(command: RoomCommand): void {
    const letter = seal(command);
    const others = this.#letters.peek().filter((other) => other.command.type !== command.type);
    this.#letters.value = [...others, letter];
    this.#post(letter);
  }

  resend(): void {
    this.stop();
    for (const letter of this.#letters.peek()) this.#post(letter);
  }

  /** Gives the command that this answers, if it was still waiting. */
  settle({ id }: Ack): RoomCommand | undefined {
    const letter = this.#letters.peek().find((each) => each.id === id);
    this.#letters.value = this.#letters.peek().filter((each) => each !== letter);
    this.#failures = 0;
    return letter?.command;
  }

  retryLater({ id }: RoomError): void {
    if (!this.#letters.peek().some((letter) => letter.id === id)) return;
    this.stop();
    this.#timer = setTimeout(() => this.resend(), backoff(this.#failures++));
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
