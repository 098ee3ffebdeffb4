// A ticket is what this browser keeps of a room that it has entered: the secret token that holds its
// seat, how the game stood, and the commands that the server has not answered yet.

import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Milliseconds } from "../../foundation/core/protocol";
import type { RoomCommand } from "../../foundation/core/room-protocol";
import type { RecordFormat } from "../storage/record-format";
import { storedRecord } from "../storage/stored-record";

/** 90 days: much longer than the server's 30, because the opponent alone can keep a room alive. */
const KEPT_FOR: Milliseconds = 90 * 24 * 3_600_000;
const MAX_TICKETS = 200;

export const TOKEN = v.pipe(v.string(), v.regex(/^[\w-]{32,64}$/));

const UNSENT = v.object({
  id: v.string(),
  // The server checks the rest.
  command: v.custom<RoomCommand>((command) => v.is(v.object({ type: v.string() }), command)),
});

const TICKET = v.object({
  /** The room's id. Until the server has assigned one, the board and clock that were asked for. */
  room: v.string(),
  token: TOKEN,
  usedAt: v.pipe(v.number(), v.finite()),
  /** "asked" is over, with this player's request for a rematch standing. */
  phase: v.optional(v.picklist(["waiting", "playing", "asked", "over", "gone"])),
  seated: v.optional(v.boolean()),
  /** Its tournament's screen shows it, so it is neither followed nor listed. */
  inTournament: v.optional(v.boolean()),
  unsent: v.optional(v.array(UNSENT)),
  /** A command that the server refused. It stays here until the player has been told. */
  refused: v.optional(v.picklist(["play", "resign"])),
});

export type Ticket = v.InferOutput<typeof TICKET>;
export type Unsent = v.InferOutput<typeof UNSENT>;

/** Only a page of release 1 uses `latest`, and it takes a record without that field for damaged. */
const SCHEMA = v.object({ tickets: v.array(TICKET), latest: v.unknown() });

export const ROOMS_FORMAT: RecordFormat<v.InferOutput<typeof SCHEMA>> = {
  schema: SCHEMA,
  upgrades: [],
};

const record = storedRecord("tictactoe.rooms", ROOMS_FORMAT, { tickets: [], latest: null });

/** The most recently entered room first. */
export const tickets = computed(() => record.current.value.tickets);

export function ticketFor(room: string): Ticket | undefined {
  return tickets.value.find((ticket) => ticket.room === room);
}

/** Stores the room's ticket as the latest, and returns its token. A new ticket gets `spare`. */
export function takeToken(room: string, spare: string): string {
  let token = spare;
  record.update(({ tickets: stored }) => {
    const old = stored.find((ticket) => ticket.room === room);
    token = old?.token ?? spare;
    const usedAt = Date.now();
    // Each token is stored once, so the ticket under a room's id replaces the one under its setup.
    const others = stored.filter((each) => each.token !== token && usedAt - each.usedAt < KEPT_FOR);
    return { tickets: [{ ...old, room, token, usedAt }, ...others].slice(0, MAX_TICKETS) };
  });
  return token;
}

export function updateTicket(room: string, change: (ticket: Ticket) => Partial<Ticket>): void {
  record.update(({ tickets: stored }) => ({
    tickets: stored.map((each) => (each.room === room ? { ...each, ...change(each) } : each)),
  }));
}
