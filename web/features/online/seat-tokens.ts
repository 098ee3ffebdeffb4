// The tokens that hold this browser's seats, and the room that Online leads back to.

import type { Milliseconds } from "../../foundation/core/protocol";
import type { Room, RoomSetup } from "../../foundation/core/room-protocol";
import { type Check, fields, oneOf, storedRecord } from "../../state/storage/stored-record";
import { randomHex } from "./random-hex";

const HOUR: Milliseconds = 3_600_000;
/** Well past the server's 30 idle days, since the other side can keep a room alive alone. */
const KEPT_FOR: Milliseconds = 90 * 24 * HOUR;
const MOST_TICKETS = 200;

interface Ticket {
  /** A room's id or, until the server has told it, the name of the setup that was asked for. */
  room: string;
  token: string;
  usedAt: Milliseconds;
}

interface LatestSeat {
  room: string;
  phase: "waiting" | "playing" | "over";
  /** The setup of this device's own game at the time. */
  ownSetup: string;
  seenAt: Milliseconds;
}

const isText: Check = (value) => typeof value === "string";
const isToken: Check = (value) => typeof value === "string" && /^[\w-]{32,64}$/.test(value);
const isTicket = fields({ room: isText, token: isToken, usedAt: Number.isFinite });
const isSeat = fields({
  room: isText,
  phase: oneOf("waiting", "playing", "over"),
  ownSetup: isText,
  seenAt: Number.isFinite,
});

const record = storedRecord<{ tickets: Ticket[]; latest: LatestSeat | null }>(
  "tictactoe.rooms",
  1,
  { tickets: [], latest: null },
  {
    tickets: (tickets) => Array.isArray(tickets) && tickets.every(isTicket),
    latest: (latest) => latest === null || isSeat(latest),
  },
);

export function nameOf({ board, clock }: RoomSetup): string {
  return `${board} ${clock}`;
}

/** The token for a room, which is in storage by the time it is given. `spare` serves if none was. */
export function tokenFor(room: string, spare = randomHex(16)): string {
  let token = spare;
  record.update(({ tickets }) => {
    token = tickets.find((ticket) => ticket.room === room)?.token ?? spare;
    const usedAt = Date.now();
    // A token stands once, so a ticket for a setup gives way to the one for its room.
    const others = tickets.filter((old) => old.token !== token && usedAt - old.usedAt < KEPT_FOR);
    return { tickets: [{ room, token, usedAt }, ...others].slice(0, MOST_TICKETS) };
  });
  return token;
}

export function noteSeat({ room, view }: Room, own: RoomSetup): void {
  const phase = view.status.code === "waiting" ? "waiting" : view.over ? "over" : "playing";
  record.update(() => ({ latest: { room, phase, ownSetup: nameOf(own), seenAt: Date.now() } }));
}

export function forgetSeat(room: string): void {
  record.update(({ latest }) => ({ latest: latest?.room === room ? null : latest }));
}

/** A game in play always calls its player back. Whoever has since set up another wants that. */
export function roomToResume(own: RoomSetup): string | undefined {
  const { latest } = record.current.peek();
  if (!latest) return undefined;
  const isStale = latest.phase === "over" && Date.now() - latest.seenAt > HOUR;
  const isWanted = latest.phase === "playing" || (latest.ownSetup === nameOf(own) && !isStale);
  return isWanted ? latest.room : undefined;
}
