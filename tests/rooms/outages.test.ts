// Covers: src/cli/serve_command.cpp

import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { createDatabase, Postgres, psql } from "../../tools/harness/postgres";
import type { GameServer } from "../../tools/harness/server";
import { Relay } from "./relay";
import {
  ACCEPTED,
  eventually,
  health,
  mark,
  metrics,
  movesSeenBy,
  play,
  type Stage,
  testOn,
  testOnBoth,
  UNAVAILABLE,
} from "./stage";

/** `outage` breaks the database, and gives what mends it. */
async function expectToRideOut(
  stage: Stage,
  node: GameServer,
  outage: () => Promise<() => unknown>,
): Promise<void> {
  const { room, host, guest, tokens } = await stage.table(node);
  await play(host, guest, "a1 b1");
  const mend = await outage();

  const move = mark(host, "a2");
  // The node may have noticed, and closed the socket, before the move arrives.
  const answer = host.command(move, "m1").catch(() => host.heard.at(-1));
  const visitor = await stage.open(node, room);
  expect(await answer).toMatchObject(UNAVAILABLE);
  for (const client of [host, guest, visitor]) {
    expect(await client.closed).toBe(1013);
    expect(client.heard.at(-1)).toMatchObject(UNAVAILABLE);
  }
  expect(movesSeenBy(guest)).toBe("a1 b1");
  expect(await health(node)).toBe(503);
  expect(await metrics(node)).toMatchObject({ database_up: 0 });
  expect(stage.log).toContain("The database has failed");

  await mend();
  await eventually(async () => expect(await health(node)).toBe(200));
  const hostAgain = await stage.open(node, room, tokens.host);
  expect(await hostAgain.command(move, "m1")).toMatchObject(ACCEPTED);
  const guestAgain = await stage.open(node, room, tokens.guest);
  await play(guestAgain, hostAgain, "b2");
  expect(movesSeenBy(hostAgain)).toBe("a1 b1 a2 b2");
}

testOnBoth("a locked database gives errors to retry", async (stage) => {
  await expectToRideOut(stage, await stage.node(), () => stage.database.lock());
});

testOn("SQLite", "a full disk gives errors to retry", async (stage) => {
  const node = await stage.node();
  const limitFiles = (size: string) => execFileSync("prlimit", [`-p${node.pid}`, `-f${size}:`]);
  await expectToRideOut(stage, node, async () => {
    limitFiles("0");
    return () => limitFiles("unlimited");
  });
});

testOn("PostgreSQL", "a frozen database gives errors to retry", async (stage) => {
  const relay = await Relay.to(stage.database.place);
  stage.defer(() => relay.close());
  await expectToRideOut(stage, await stage.node({ database: relay.url }), async () => {
    relay.freeze();
    return () => relay.thaw();
  });
  expect(stage.log).toContain("no answer in 4 seconds");
});

testOn(
  "PostgreSQL",
  "a crash of the database loses nothing, whatever its defaults",
  async (stage) => {
    // With these, a commit that trusted the defaults would still be in memory at the crash.
    const cluster = await Postgres.create(["synchronous_commit = off", "wal_writer_delay = 10s"]);
    stage.defer(() => cluster.remove());
    const database = await createDatabase(cluster.url);
    await expectToRideOut(stage, await stage.node({ database }), async () => {
      await cluster.crash();
      return () => cluster.start();
    });
    expect(stage.log).not.toContain(new URL(database).password);
  },
);

testOn("PostgreSQL", "a full disk gives errors to retry", async (stage) => {
  // It cannot write its log, so it stops; and it stays down until it is given room.
  const cluster = await Postgres.create(["restart_after_crash = off"]);
  stage.defer(() => cluster.remove());
  const database = await createDatabase(cluster.url);
  const node = await stage.node({ database });
  await expectToRideOut(stage, node, async () => {
    const sessions = "SELECT pid FROM pg_stat_activity WHERE application_name = 'tictactoe'";
    for (const pid of (await psql(database, sessions)).split("\n")) {
      // The limit on one can take the other down first.
      await cluster.run("prlimit", `-p${pid}`, "-f0:").catch(() => {});
    }
    return () => eventually(() => cluster.start());
  });
  expect(stage.log).toContain("File too large");
});

testOnBoth("a damaged room is refused and left as it is, and others play on", async (stage) => {
  const first = await stage.node();
  const { room, tokens } = await stage.table(first);
  await first.stop();
  await stage.database.sql("UPDATE rooms SET state = substr(state, 1, 40)");
  const before = await stage.database.sql("SELECT * FROM rooms");

  const node = await stage.node();
  for (const client of [await stage.open(node, room), await stage.create(node, tokens.host)]) {
    expect(client.heard).toMatchObject([{ error: "damaged-room", retry: false }]);
    expect(await client.closed).toBe(1011);
  }
  expect(await stage.database.sql("SELECT * FROM rooms")).toBe(before);
  const { host, guest } = await stage.table(node);
  await play(host, guest, "b2");
  expect(movesSeenBy(guest)).toBe("b2");
});
