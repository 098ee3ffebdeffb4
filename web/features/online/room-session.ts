import { computed, signal } from "@preact/signals";
import { roomLink } from "../../components/share/links";
import type { CellName } from "../../foundation/core/protocol";
import type {
  Reaction,
  Room,
  RoomCommand,
  ServerMessage,
} from "../../foundation/core/room-protocol";
import type { RoomSetup } from "../../state/navigation/navigation";
import { navigate, type RoomRoute, replaceHistoryEntry } from "../../state/navigation/navigation";
import { preferences } from "../../state/preferences/preferences";
import { Outbox, withId } from "./outbox";
import { fromOwnSide } from "./perspective";
import type { EntryMessage } from "./room-socket";
import { type ConnectionError, RoomSocket } from "./room-socket";
import { forgetSeat, rememberSeat, roomToResume, setupKey, tokenFor } from "./seat-tokens";

/** The client's state in one room. It sends the player's commands and holds the server's view. */
export class RoomSession {
  /**
   * The latest room message, after `fromOwnSide`. Null before the first, and after a fatal error.
   */
  readonly room = signal<Room | null>(null);

  readonly socket = new RoomSocket({
    firstMessage: () => this.#firstMessage,
    onEntered: () => this.#outbox.resend(),
    isOnTheClock: () => Boolean(this.room.peek()?.you && this.room.peek()?.view.clock?.running),
    onMessage: (message) => this.#receive(message),
    onFatalError: (error) => this.#end(error),
  });

  /**
   * The cell of a move that was sent. It stays set after the `ack`, until a view includes the move.
   */
  readonly sentCell = computed(() => {
    const view = this.room.value?.view;
    const move = this.#move.value;
    return move && move.turnId === view?.turnId && !view.over ? move.cell : undefined;
  });

  #outbox = new Outbox((message) => this.socket.send(message));
  #move = signal<{ cell: CellName; turnId: number } | null>(null);
  #firstMessage: EntryMessage;
  #localSetup: RoomSetup;
  /** True if the room came from `roomToResume`. If it no longer exists, a new one is created. */
  #isResuming: boolean;

  /** `own` is the setup of the game on this device. */
  constructor(route: RoomRoute, localSetup: RoomSetup) {
    const room = route.id ?? (route.setup ? undefined : roomToResume(localSetup));
    const setup = route.setup ?? localSetup;
    const token = tokenFor(room ?? setupKey(setup), route.token);
    const character = preferences.peek().characters.one;
    this.#firstMessage = room
      ? { type: "open", room, token }
      : { type: "create", token, character, ...setup };
    this.#localSetup = localSetup;
    this.#isResuming = room !== route.id;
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
    return this.#outbox.isPending(type);
  }

  play(cell: CellName, turnId: number): void {
    if (this.sentCell.peek()) return;
    this.#move.value = { cell, turnId };
    this.send({ type: "play", cell, turnId });
  }

  /**
   * Reactions bypass the outbox and are never resent, because a late one would be out of context.
   */
  react(reaction: Reaction): void {
    this.socket.send(withId({ type: "react", reaction }));
  }

  #receive(message: ServerMessage): void {
    if (message.type === "room") this.#show(message);
    if (message.type === "error") this.#outbox.retryLater(message);
    if (
      message.type === "ack" &&
      this.#outbox.acknowledge(message)?.type === "play" &&
      message.refusal
    ) {
      this.#move.value = null;
    }
  }

  #show(message: Room): void {
    if (!this.room.peek()) {
      const { room } = message;
      const token = tokenFor(room, this.#firstMessage.token);
      this.#firstMessage = { type: "open", room, token };
      this.#isResuming = false;
      replaceHistoryEntry({ kind: "room", id: room, token });
    }
    if (message.you) rememberSeat(message, this.#localSetup);
    this.room.value = fromOwnSide(message);
  }

  #end(error: ConnectionError): void {
    this.room.value = null;
    if (this.#firstMessage.type !== "open") return;
    if (error !== "no-such-room" && error !== "damaged-room") return;
    forgetSeat(this.#firstMessage.room);
    if (this.#isResuming) navigate({ kind: "room", setup: this.#localSetup });
  }
}
