import { computed, signal } from "@preact/signals";
import { roomLink } from "../../components/share/links";
import type { CellName } from "../../foundation/core/protocol";
import type {
  Entrance,
  Reaction,
  Room,
  RoomCommand,
  RoomSetup,
  ServerMessage,
} from "../../foundation/core/room-protocol";
import { goTo, type RoomPlace, remember } from "../../state/navigation/navigation";
import { preferences } from "../../state/preferences/preferences";
import { Outbox, seal } from "./outbox";
import { facing } from "./perspective";
import { RoomSocket, type Trouble } from "./room-socket";
import { forgetSeat, nameOf, noteSeat, roomToResume, tokenFor } from "./seat-tokens";

/** One stay in one room. The server decides everything; this brings it taps and shows its views. */
export class Visit {
  /** The latest message, turned to face this device. Null until the first, and after the last. */
  readonly room = signal<Room | null>(null);

  readonly socket = new RoomSocket({
    entrance: () => this.#entrance,
    entered: () => this.#outbox.resend(),
    isOnTheClock: () => Boolean(this.room.peek()?.you && this.room.peek()?.view.clock?.running),
    heard: (message) => this.#hear(message),
    ended: (trouble) => this.#end(trouble),
  });

  /** A move on its way. It outlasts its `ack`, until the view that holds it has come. */
  readonly sentCell = computed(() => {
    const view = this.room.value?.view;
    const move = this.#move.value;
    return move && move.turnId === view?.turnId && !view.over ? move.cell : undefined;
  });

  #outbox = new Outbox((letter) => this.socket.send(letter));
  #move = signal<{ cell: CellName; turnId: number } | null>(null);
  #entrance: Entrance;
  #own: RoomSetup;
  /** The room was only this device's guess at what Online should open. */
  #isResuming: boolean;

  /** `own` is the setup of the game on this device. */
  constructor(place: RoomPlace, own: RoomSetup) {
    const room = place.id ?? (place.setup ? undefined : roomToResume(own));
    const setup = place.setup ?? own;
    const token = tokenFor(room ?? nameOf(setup), place.token);
    const character = preferences.peek().characters.one;
    this.#entrance = room
      ? { type: "open", room, token }
      : { type: "create", token, character, ...setup };
    this.#own = own;
    this.#isResuming = room !== place.id;
  }

  leave(): void {
    this.socket.close();
    this.#outbox.stop();
  }

  linkTo({ room }: Room): string {
    return roomLink(room, this.socket.service?.addresses?.[0]);
  }

  send(command: RoomCommand): void {
    this.#outbox.send(command);
  }

  isSending(type: RoomCommand["type"]): boolean {
    return this.#outbox.holds(type);
  }

  play(cell: CellName, turnId: number): void {
    if (this.sentCell.peek()) return;
    this.#move.value = { cell, turnId };
    this.send({ type: "play", cell, turnId });
  }

  /** Sent once at most, as a late one would be about something else. */
  react(reaction: Reaction): void {
    this.socket.send(seal({ type: "react", reaction }));
  }

  #hear(message: ServerMessage): void {
    if (message.type === "room") this.#show(message);
    if (message.type === "error") this.#outbox.retryLater(message);
    if (
      message.type === "ack" &&
      this.#outbox.settle(message)?.type === "play" &&
      message.refusal
    ) {
      this.#move.value = null;
    }
  }

  #show(message: Room): void {
    if (!this.room.peek()) {
      const { room } = message;
      const token = tokenFor(room, this.#entrance.token);
      this.#entrance = { type: "open", room, token };
      this.#isResuming = false;
      remember({ kind: "room", id: room, token });
    }
    if (message.you) noteSeat(message, this.#own);
    this.room.value = facing(message);
  }

  #end(trouble: Trouble): void {
    this.room.value = null;
    if (this.#entrance.type !== "open") return;
    if (trouble !== "no-such-room" && trouble !== "damaged-room") return;
    forgetSeat(this.#entrance.room);
    if (this.#isResuming) goTo({ kind: "room", setup: this.#own });
  }
}
