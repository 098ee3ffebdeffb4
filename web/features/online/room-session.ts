import { computed, signal } from "@preact/signals";
import { roomLink } from "../../components/share/links";
import type { Reaction, Room, RoomCommand } from "../../foundation/core/room-protocol";
import { replaceHistoryEntry } from "../../state/navigation/navigation";
import type { RoomRoute, RoomSetup } from "../../state/navigation/routes";
import { preferences } from "../../state/preferences/preferences";
import { takeToken, ticketFor, updateTicket } from "../../state/rooms/tickets";
import { enqueue, withId } from "./outbox";
import { randomHex } from "./random-hex";
import { RoomConnection } from "./room-connection";
import type { EntryMessage } from "./room-socket";

type Move = Extract<RoomCommand, { type: "play" }>;

/** The connection of the room on the screen, which makes the player present and takes their input. */
export class RoomSession extends RoomConnection {
  /** The cell of a move that is on its way. After the `ack` it stays, until a view has the move. */
  readonly sentCell = computed(() => {
    const view = this.room.value?.view;
    const moves = [...this.unsent, this.#accepted.value];
    const move = moves.find((each) => each?.type === "play" && each.turnId === view?.turnId);
    return move?.type === "play" ? move.cell : undefined;
  });

  #accepted = signal<Move | undefined>(undefined);

  /** The commands that the server has not answered, also those from before a reload. */
  get unsent(): RoomCommand[] {
    const id = this.room.value?.room ?? this.id;
    return (id ? (ticketFor(id)?.unsent ?? []) : []).map(({ command }) => command);
  }

  isSending(type: RoomCommand["type"]): boolean {
    return this.unsent.some((command) => command.type === type);
  }

  linkTo({ room }: Room): string {
    return roomLink(room, this.socket.service?.addresses?.[0]);
  }

  send(command: RoomCommand): void {
    if (this.id) enqueue(this.id, command);
  }

  play(cell: Move["cell"], turnId: number): void {
    if (this.sentCell.peek() || !this.id) return;
    updateTicket(this.id, () => ({ refused: undefined }));
    this.send({ type: "play", cell, turnId });
  }

  /** Reactions bypass the outbox and are never resent, because a late one would be out of context. */
  react(reaction: Reaction): void {
    this.socket.send({ type: "command", ...withId({ type: "react", reaction }) });
  }

  protected override onAnswer(command: RoomCommand, isRefused: boolean): void {
    if (command.type === "play" && !isRefused) this.#accepted.value = command;
  }
}

/** The session of a room that has a screen and an address of its own. */
export class LinkedRoomSession extends RoomSession {
  #route: RoomRoute;

  /** Without an id or a setup in `route`, it makes a room with `localSetup`. */
  constructor(route: RoomRoute, localSetup: RoomSetup) {
    super(entryFor(route, route.setup ?? localSetup));
    this.#route = route;
  }

  protected override onFirstView(room: string, token: string): void {
    replaceHistoryEntry({ kind: "room", id: room, token: takeToken(room, token) });
    if (this.#route.invites) enqueue(this.#route.invites, { type: "invite", room });
  }
}

/** The token is stored before it is sent, so that a lost answer cannot lose the seat. */
function entryFor(route: RoomRoute, setup: RoomSetup): EntryMessage {
  const key = route.id ?? `${setup.board} ${setup.clock}`;
  const token = takeToken(key, route.token ?? randomHex(16));
  const character = route.character ?? preferences.peek().characters.one;
  return route.id
    ? { type: "open", room: route.id, token, confirms: true }
    : { type: "create", token, character, confirms: true, ...setup };
}
