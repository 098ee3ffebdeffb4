// Covers: src/cli/serve_command.cpp

import { expect, test } from "vitest";
import { ExpectedRoom } from "../../tools/harness/expected-room";
import { Closed } from "../../tools/harness/room-client";
import { soak } from "../../tools/harness/soak";
import type { View } from "../../web/foundation/core/protocol";
import {
  ACCEPTED,
  eventually,
  metrics,
  moveAt,
  movesSeenBy,
  play,
  type SeatedRoom,
  type TestBed,
  testOn,
  testOnBoth,
} from "./test-bed";

const FIRST_MOVE = { type: "play", cell: "b2", turnId: 1 } as const;

/** On a new node, the host sends the first move again, and the game goes on from that one move. */
async function expectResendToApplyOnce(
  bed: TestBed,
  { room, tokens }: SeatedRoom,
  before?: string,
) {
  const node = await bed.node();
  const host = await bed.open(node, room, tokens.host);
  if (before !== undefined) expect(movesSeenBy(host)).toBe(before);
  expect(await host.command(FIRST_MOVE, "m1")).toMatchObject(ACCEPTED);
  expect(await host.command(FIRST_MOVE, "m1")).toMatchObject(ACCEPTED);

  const guest = await bed.open(node, room, tokens.guest);
  expect(guest.latest).toMatchObject({ you: "two", view: { position: "3x3/3 b2", turnId: 2 } });
  await play(guest, host, "a1");
}

testOnBoth("a move killed before its commit is not acknowledged or shown", async (bed) => {
  const node = await bed.node();
  const game = await bed.seatedRoom(node);
  const unlock = await bed.database.lock();
  const answer = game.host.command(FIRST_MOVE, "m1").catch((error) => error);
  await eventually(async () => expect(await metrics(node)).toMatchObject({ commands_total: 2 }));
  await node.stop("SIGKILL");
  await game.guest.closed;
  await unlock();

  expect(await answer).not.toMatchObject({ type: "ack" });
  expect(movesSeenBy(game.guest)).toBe("");
  // PostgreSQL may yet finish the dead node's statement.
  await expectResendToApplyOnce(bed, game, bed.database.kind === "SQLite" ? "" : undefined);
});

testOnBoth("a move whose acknowledgement dies with the server applies once", async (bed) => {
  const node = await bed.node();
  const game = await bed.seatedRoom(node);
  game.host.socket.pause();
  const answer = game.host.command(FIRST_MOVE, "m1").catch((error) => error);
  await game.guest.until(({ view }) => view.turnId === 2);
  await node.stop("SIGKILL");
  game.host.socket.removeAllListeners("message").terminate();
  game.host.socket.resume();

  expect(await answer).toBeInstanceOf(Closed);
  await expectResendToApplyOnce(bed, game, "b2");
});

testOnBoth("an acknowledged move outlives a kill", async (bed) => {
  const node = await bed.node();
  const game = await bed.seatedRoom(node);
  expect(await game.host.command(FIRST_MOVE, "m1")).toMatchObject(ACCEPTED);
  await node.stop("SIGKILL");
  await expectResendToApplyOnce(bed, game, "b2");
});

testOnBoth("a graceful stop answers a pending move, then closes with 1001", async (bed) => {
  const node = await bed.node();
  const game = await bed.seatedRoom(node);
  const unlock = await bed.database.lock();
  const answer = game.host.command(FIRST_MOVE, "m1");
  await eventually(async () => expect(await metrics(node)).toMatchObject({ commands_total: 2 }));
  const status = node.stop("SIGTERM");
  await unlock();

  expect(await answer).toMatchObject(ACCEPTED);
  expect([await game.host.closed, await game.guest.closed]).toEqual([1001, 1001]);
  expect(await status).toBe(0);
  expect(await bed.database.sql("SELECT count(*) FROM nodes")).toBe("0");
  await expectResendToApplyOnce(bed, game, "b2");
});

testOn("PostgreSQL", "a game split over two nodes finishes on the survivor", async (bed) => {
  const [doomed, survivor] = await Promise.all([bed.node(), bed.node()]);
  const { room, host, guest, tokens } = await bed.seatedRoom(doomed, {}, survivor);
  await play(host, guest, "a1 b1 a2");
  await guest.until(({ players }) => !players.one?.away);

  await doomed.stop("SIGKILL");
  const alone = await guest.until(({ players }) => players.one?.away);
  expect(alone.players.two?.away).toBe(false);
  expect(await guest.command(moveAt(guest, "b2"))).toMatchObject(ACCEPTED);

  const back = await bed.open(survivor, room, tokens.host);
  await guest.until(({ players }) => !players.one?.away);
  await play(back, guest, "a3");
  expect(movesSeenBy(guest)).toBe("a1 b1 a2 b2 a3");
  expect(guest.latest.view.status).toEqual({ code: "won", seat: "one" });
});

testOnBoth("kills at random moments lose and double nothing", async (bed) => {
  const nodes = bed.database.kind === "SQLite" ? 1 : 2;
  const tally = await soak({ start: () => bed.node(), nodes, rooms: 8, kills: 4, seed: 1 });
  expect(tally.faults).toEqual([]);
  expect(tally.moves).toBeGreaterThanOrEqual(4);
});

testOnBoth("the soak run notices a database that forgets", async (bed) => {
  const steps = [
    "CREATE TABLE backup AS SELECT id, state FROM rooms",
    "SELECT 1",
    "UPDATE rooms SET state = (SELECT state FROM backup WHERE backup.id = rooms.id)",
  ];
  const whileDown = (kill: number) => bed.database.sql(steps[kill - 1] ?? "");
  const start = () => bed.node();
  const { faults } = await soak({ start, whileDown, nodes: 1, rooms: 1, kills: 3, seed: 1 });
  expect(faults[0]).toContain("A move was lost");
});

test("the soak run's model notices a doubled move, and a result counted twice", () => {
  const expected = new ExpectedRoom().after(FIRST_MOVE);
  const seats = { one: { wins: 0 }, two: { wins: 0 } };
  const right = { position: "3x3/3 b2", turnId: 2, over: false, seats, draws: 0 } as View;
  expect(expected.difference(right)).toBeUndefined();
  for (const wrong of [{ turnId: 3 }, { position: "3x3/3 b2 b2" }, { draws: 1 }]) {
    expect(expected.difference({ ...right, ...wrong })).toContain("doubled");
  }
});
