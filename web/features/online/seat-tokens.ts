// Stores the secret tokens that prove which seats are this browser's, and which room to resume.

import * as v from "valibot";
import type { Milliseconds } from "../../foundation/core/protocol";
import type { Room } from "../../foundation/core/room-protocol";
import type { RoomSetup } from "../../state/navigation/navigation";
import type { RecordFormat } from "../../state/storage/record-format";
import { storedRecord } from "../../state/storage/stored-record";
import { randomHex } from "./random-hex";

const HOUR: Milliseconds = 3_600_000;
/** Much longer than the server's 30 idle days, because the opponent alone can keep a room alive. */
const KEPT_FOR: Milliseconds = 90 * 24 * HOUR;
const MAX_TOKENS = 200;

const timestamp = v.pipe(v.number(), v.finite());

const SEAT_TOKEN = v.object({
  /** The room's id. Until the server has assigned one, the `setupKey` of the room being created. */
  room: v.string(),
  token: v.pipe(v.string(), v.regex(/^[\w-]{32,64}$/)),
  usedAt: timestamp,
});

const LATEST_SEAT = v.object({
  room: v.string(),
  phase: v.picklist(["waiting", "playing", "over"]),
  /** The `setupKey` of the local game at the time. */
  ownSetup: v.string(),
  seenAt: timestamp,
});

const SCHEMA = v.object({ tickets: v.array(SEAT_TOKEN), latest: v.nullable(LATEST_SEAT) });

export const ROOMS_FORMAT: RecordFormat<v.InferOutput<typeof SCHEMA>> = {
  schema: SCHEMA,
  upgrades: [],
};

const record = storedRecord("tictactoe.rooms", ROOMS_FORMAT, { tickets: [], latest: null });

export function setupKey({ board, clock }: RoomSetup): string {
  return `${board} ${clock}`;
}

/**
 * Returns the room's token, after storing it. If the room has none yet, `spare` becomes its token.
 */
export function tokenFor(room: string, spare = randomHex(16)): string {
  let token = spare;
  record.update(({ tickets }) => {
    token = tickets.find((entry) => entry.room === room)?.token ?? spare;
    const usedAt = Date.now();
    // Each token is stored once, so the entry under a room's id replaces the one under its setup.
    const others = tickets.filter((old) => old.token !== token && usedAt - old.usedAt < KEPT_FOR);
    return { tickets: [{ room, token, usedAt }, ...others].slice(0, MAX_TOKENS) };
  });
  return token;
}

export function rememberSeat({ room, view }: Room, localSetup: RoomSetup): void {
  const phase = view.status.code === "waiting" ? "waiting" : view.over ? "over" : "playing";
  record.update(() => ({
    latest: { room, phase, ownSetup: setupKey(localSetup), seenAt: Date.now() },
  }));
}

export function forgetSeat(room: string): void {
  record.update(({ latest }) => ({ latest: latest?.room === room ? null : latest }));
}

/**
 * The room that the Online button should reopen. An unfinished game is always resumed. A waiting or
 * just finished room is resumed only if the local board and clock have not changed since.
 */
export function roomToResume(localSetup: RoomSetup): string | undefined {
  const { latest } = record.current.peek();
  if (!latest) return undefined;
  const isStale = latest.phase === "over" && Date.now() - latest.seenAt > HOUR;
  const isWanted =
    latest.phase === "playing" || (latest.ownSetup === setupKey(localSetup) && !isStale);
  return isWanted ? latest.room : undefined;
}
