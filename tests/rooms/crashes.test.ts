// Covers: src/cli/serve_command.cpp

import { expect, test } from "vitest";
import { Ledger } from "../../tools/harness/ledger";
import { Closed } from "../../tools/harness/room-client";
import { soak } from "../../tools/harness/soak";
import type { View } from "../../web/foundation/core/protocol";
import {
  ACCEPTED,
  eventually,
  mark,
  metrics,
  movesSeenBy,
  play,
  type Stage,
  type Table,
  testOn,
  testOnBoth,
} from "./stage";

const FIRST_MOVE = { type: "play", cell: "b2", turnId: 1 } as const;

/** On a new node, the host sends the first move again, and the game goes on from that one move. */
async function expectResendToApplyOnce(stage: Stage, { room, tokens }: Table, before?: string) {
  const node = await stage.node();
  const host = await stage.open(node, room, tokens.host);
  if (before !== undefined) expect(movesSeenBy(host)).toBe(before);
  expect(await host.command(FIRST_MOVE, "m1")).toMatchObject(ACCEPTED);
  expect(await host.command(FIRST_MOVE, "m1")).toMatchObject(ACCEPTED);

  const guest = await stage.open(node, room, tokens.guest);
  expect(guest.latest).toMatchObject({ you: "two", view: { position: "3x3/3 b2", turnId: 2 } });
  await play(guest, host, "a1");
}

testOnBoth("a move killed before its commit is not acknowledged or shown", async (stage) => {
  const node = await stage.node();
  const table = await stage.table(node);
  const unlock = await stage.database.lock();
  const answer = table.host.command(FIRST_MOVE, "m1").catch((error) => error);
  await eventually(async () => expect(await metrics(node)).toMatchObject({ commands_total: 2 }));
  await node.stop("SIGKILL");
  await table.guest.closed;
  await unlock();

  expect(await answer).not.toMatchObject({ type: "ack" });
  expect(movesSeenBy(table.guest)).toBe("");
  // PostgreSQL may yet finish the dead node's statement.
  await expectResendToApplyOnce(stage, table, stage.database.kind === "SQLite" ? "" : undefined);
});

testOnBoth("a move whose acknowledgement dies with the server applies once", async (stage) => {
  const node = await stage.node();
  const table = await stage.table(node);
  table.host.socket.pause();
  const answer = table.host.command(FIRST_MOVE, "m1").catch((error) => error);
  await table.guest.until(({ view }) => view.turnId === 2);
  await node.stop("SIGKILL");
  table.host.socket.removeAllListeners("message").terminate();
  table.host.socket.resume();

  expect(await answer).toBeInstanceOf(Closed);
  await expectResendToApplyOnce(stage, table, "b2");
});

testOnBoth("an acknowledged move outlives a kill", async (stage) => {
  const node = await stage.node();
  const table = await stage.table(node);
  expect(await table.host.command(FIRST_MOVE, "m1")).toMatchObject(ACCEPTED);
  await node.stop("SIGKILL");
  await expectResendToApplyOnce(stage, table, "b2");
});

testOnBoth("a graceful stop answers the move in hand, then closes with 1001", async (stage) => {
  const node = await stage.node();
  const table = await stage.table(node);
  const unlock = await stage.database.lock();
  const answer = table.host.command(FIRST_MOVE, "m1");
  await eventually(async () => expect(await metrics(node)).toMatchObject({ commands_total: 2 }));
  const status = node.stop("SIGTERM");
  await unlock();

  expect(await answer).toMatchObject(ACCEPTED);
  expect([await table.host.closed, await table.guest.closed]).toEqual([1001, 1001]);
  expect(await status).toBe(0);
  expect(await stage.database.sql("SELECT count(*) FROM nodes")).toBe("0");
  await expectResendToApplyOnce(stage, table, "b2");
});

testOn("PostgreSQL", "a game split over two nodes finishes on the survivor", async (stage) => {
  const [doomed, survivor] = await Promise.all([stage.node(), stage.node()]);
  const { room, host, guest, tokens } = await stage.table(doomed, {}, survivor);
  await play(host, guest, "a1 b1 a2");
  await guest.until(({ players }) => !players.one?.away);

  await doomed.stop("SIGKILL");
  const alone = await guest.until(({ players }) => players.one?.away);
  expect(alone.players.two?.away).toBe(false);
  expect(await guest.command(mark(guest, "b2"))).toMatchObject(ACCEPTED);

  const back = await stage.open(survivor, room, tokens.host);
  await guest.until(({ players }) => !players.one?.away);
  await play(back, guest, "a3");
  expect(movesSeenBy(guest)).toBe("a1 b1 a2 b2 a3");
  expect(guest.latest.view.status).toEqual({ code: "won", seat: "one" });
});

testOnBoth("kills at random moments lose and double nothing", async (stage) => {
  const nodes = stage.database.kind === "SQLite" ? 1 : 2;
  const tally = await soak({ start: () => stage.node(), nodes, rooms: 8, kills: 4, seed: 1 });
  expect(tally.faults).toEqual([]);
  expect(tally.moves).toBeGreaterThanOrEqual(4);
});

testOnBoth("the soak run notices a database that forgets", async (stage) => {
  const steps = [
    "CREATE TABLE backup AS SELECT id, state FROM rooms",
    "SELECT 1",
    "UPDATE rooms SET state = (SELECT state FROM backup WHERE backup.id = rooms.id)",
  ];
  const whileDown = (kill: number) => stage.database.sql(steps[kill - 1] ?? "");
  const start = () => stage.node();
  const { faults } = await soak({ start, whileDown, nodes: 1, rooms: 1, kills: 3, seed: 1 });
  expect(faults[0]).toContain("A move was lost");
});

test("the soak run's ledger notices a doubled move, and a result counted twice", () => {
  const ledger = new Ledger().after(FIRST_MOVE);
  const seats = { one: { wins: 0 }, two: { wins: 0 } };
  const right = { position: "3x3/3 b2", turnId: 2, over: false, seats, draws: 0 } as View;
  expect(ledger.difference(right)).toBeUndefined();
  for (const wrong of [{ turnId: 3 }, { position: "3x3/3 b2 b2" }, { draws: 1 }]) {
    expect(ledger.difference({ ...right, ...wrong })).toContain("doubled");
  }
});
