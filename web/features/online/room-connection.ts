import { batch, signal } from "@preact/signals";
import { NAMED_GAMES } from "../../foundation/core/games";
import type { Room, RoomCommand, ServerMessage } from "../../foundation/core/room-protocol";
import { keepGame } from "../../state/games/my-games";
import { type Ticket, ticketFor, updateTicket } from "../../state/rooms/tickets";
import { Outbox } from "./outbox";
import { fromOwnSide, sidesOf } from "./perspective";
import { type ConnectionError, type EntryMessage, isGone, RoomSocket } from "./room-socket";

/** Holds the server's view of one room, delivers its outbox, and keeps its ticket up to date. */
export class RoomConnection {
  /** The latest room message, after `fromOwnSide`. Null before the first, and after a fatal error. */
  readonly room = signal<Room | null>(null);
  readonly socket: RoomSocket;

  #entry: EntryMessage;
  #isBackground: boolean;
  #outbox: Outbox | undefined;

  constructor(entry: EntryMessage) {
    this.#entry = entry;
    this.#isBackground = entry.type === "open" && entry.background === true;
    this.socket = new RoomSocket({
      isBackground: this.#isBackground,
      firstMessage: () =>
        this.#entry.type === "open" ? { ...this.#entry, games: NAMED_GAMES } : this.#entry,
      onEntered: () => this.#outbox?.start(),
      isOnTheClock: () => Boolean(this.room.peek()?.you && this.room.peek()?.view.clock?.running),
      onMessage: (message) => batch(() => this.#receive(message)),
      onFatalError: (error) => this.#end(error),
    });
  }

  /** Undefined until a room that is being made has been given its id. */
  get id(): string | undefined {
    return this.#entry.type === "open" ? this.#entry.room : undefined;
  }

  close(): void {
    this.socket.close();
    this.#outbox?.stop();
  }

  /** Called with the first room message, before it is shown. */
  protected onFirstView(_room: string, _token: string): void {}

  /** Called when a command that this connection still held has been answered. */
  protected onAnswer(_command: RoomCommand, _isRefused: boolean): void {}

  #receive(message: ServerMessage): void {
    if (message.type === "room") this.#show(fromOwnSide(message));
    if (message.type === "ack") this.#settle(message.id, message.refusal !== null);
    if (message.type === "error" && message.id) {
      if (message.retry) this.#outbox?.retryLater();
      else this.#settle(message.id, true);
    }
  }

  #show(room: Room): void {
    if (!this.#outbox) {
      const { token } = this.#entry;
      const background = this.#isBackground;
      this.#entry = { type: "open", room: room.room, token, confirms: true, background };
      this.onFirstView(room.room, token);
      this.#outbox = new Outbox(room.room, (message) => this.socket.send(message));
    }
    this.room.value = room;

    const ticket = ticketFor(room.room);
    const [phase, seated] = [phaseOf(room), room.you !== null];
    // A player's game counts as finished only once they have seen its end.
    const isUnseenEnd = room.view.over && hasUnseenEnd(ticket);
    if (isUnseenEnd && seated) keepGame(room.room, room.view, sidesOf(room));
    const isShownElsewhere = !room.players.one?.away;
    if (this.#isBackground && seated && (isUnseenEnd || isShownElsewhere)) return;
    if (ticket?.phase !== phase || ticket?.seated !== seated) {
      updateTicket(room.room, () => ({ phase, seated }));
    }
  }

  #settle(id: string, isRefused: boolean): void {
    const command = this.#outbox?.remove(id);
    const room = this.room.peek();
    if (!command || !room) return;
    this.onAnswer(command, isRefused);
    // The player may have left already, and only the phase keeps this room followed.
    if (command.type === "rematch" && !isRefused && room.view.over) {
      updateTicket(room.room, () => ({ phase: "asked" }));
    }
    if (!isRefused || (command.type !== "play" && command.type !== "resign")) return;
    // The server keeps only its latest answers, so it may refuse a repeat of what it has carried out.
    const isDone =
      command.type === "play"
        ? room.view.board.cells.some(
            ({ name, mark }) => name === command.cell && mark === room.view.seats.one.mark,
          )
        : room.view.resigned === "one";
    if (!isDone) updateTicket(room.room, () => ({ refused: command.type }));
  }

  #end(error: ConnectionError): void {
    this.#outbox?.stop();
    this.room.value = null;
    if (this.id && isGone(error))
      updateTicket(this.id, () => ({ phase: "gone", unsent: [], refused: undefined }));
  }
}

/** For a room whose game is over: the player last saw it unfinished. */
export function hasUnseenEnd(ticket: Ticket | undefined): boolean {
  return ticket?.phase === "waiting" || ticket?.phase === "playing";
}

function phaseOf({ view, you }: Room): Ticket["phase"] {
  if (!view.over) return view.status.code === "waiting" ? "waiting" : "playing";
  return you && view.rematch === "one" ? "asked" : "over";
}
