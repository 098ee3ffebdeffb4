import { effect } from "@preact/signals";
import type { ClientMessage, RoomCommand } from "../../foundation/core/room-protocol";
import { ticketFor, type Unsent, updateTicket } from "../../state/rooms/tickets";
import { backoff } from "./backoff";
import { randomHex } from "./random-hex";

export function withId(command: RoomCommand): Unsent {
  return { id: randomHex(8), command };
}

/**
 * Stores a command for the room's outbox to send. It replaces an unanswered one of the same type, so
 * that they do not pile up; but every move gets its own answer.
 */
export function enqueue(room: string, command: RoomCommand): void {
  const isKept = ({ command: { type } }: Unsent): boolean =>
    type !== command.type || type === "play";
  updateTicket(room, ({ unsent = [] }) => ({
    unsent: [...unsent.filter(isKept), withId(command)],
  }));
}

/**
 * Sends a room's stored commands, again and again under the same ids, until the server has answered
 * them. They outlive the screen and the page, and any tab may be the one that delivers them.
 */
export class Outbox {
  #room: string;
  #transmit: (message: ClientMessage) => void;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopSending: (() => void) | undefined;

  constructor(room: string, transmit: (message: ClientMessage) => void) {
    this.#room = room;
    this.#transmit = transmit;
  }

  /** Sends all that is stored, and from now on each new command. */
  start(): void {
    this.stop();
    const sent = new Set<string>();
    this.#stopSending = effect(() => {
      for (const { id, command } of ticketFor(this.#room)?.unsent ?? []) {
        if (!sent.has(id)) this.#transmit({ type: "command", id, command });
        sent.add(id);
      }
    });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#stopSending?.();
  }

  /** Removes a command that has had its answer, and returns it if it was still stored. */
  remove(id: string): RoomCommand | undefined {
    const answered = ticketFor(this.#room)?.unsent?.find((each) => each.id === id);
    if (!answered) return undefined;
    this.#failures = 0;
    updateTicket(this.#room, ({ unsent = [] }) => ({
      unsent: unsent.filter((each) => each.id !== id),
    }));
    return answered.command;
  }

  retryLater(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.start(), backoff(this.#failures++));
  }
}
