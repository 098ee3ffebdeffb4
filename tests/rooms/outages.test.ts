// Covers: src/cli/serve_command.cpp

import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { createDatabase, Postgres, psql } from "../../tools/harness/postgres";
import type { GameServer } from "../../tools/harness/server";
import { DatabaseProxy } from "./database-proxy";
import {
  ACCEPTED,
  eventually,
  health,
  metrics,
  moveAt,
  movesSeenBy,
  play,
  type TestBed,
  testOn,
  testOnBoth,
  UNAVAILABLE,
} from "./test-bed";

/** `outage` breaks the database, and returns a function that repairs it. */
async function expectToSurvive(
  bed: TestBed,
  node: GameServer,
  outage: () => Promise<() => unknown>,
): Promise<void> {
  const { room, host, guest, tokens } = await bed.seatedRoom(node);
  await play(host, guest, "a1 b1");
  const repair = await outage();

  const move = moveAt(host, "a2");
  // The node may have noticed, and closed the socket, before the move arrives.
  const answer = host.command(move, "m1").catch(() => host.received.at(-1));
  const visitor = await bed.open(node, room);
  expect(await answer).toMatchObject(UNAVAILABLE);
  for (const client of [host, guest, visitor]) {
    expect(await client.closed).toBe(1013);
    expect(client.received.at(-1)).toMatchObject(UNAVAILABLE);
  }
  expect(movesSeenBy(guest)).toBe("a1 b1");
  expect(await health(node)).toBe(503);
  expect(await metrics(node)).toMatchObject({ database_up: 0 });
  expect(bed.log).toContain("The database has failed");

  await repair();
  await eventually(async () => expect(await health(node)).toBe(200));
  const hostAgain = await bed.open(node, room, tokens.host);
  expect(await hostAgain.command(move, "m1")).toMatchObject(ACCEPTED);
  const guestAgain = await bed.open(node, room, tokens.guest);
  await play(guestAgain, hostAgain, "b2");
  expect(movesSeenBy(hostAgain)).toBe("a1 b1 a2 b2");
}

testOnBoth("a locked database gives errors to retry", async (bed) => {
  await expectToSurvive(bed, await bed.node(), () => bed.database.lock());
});

testOn("SQLite", "a full disk gives errors to retry", async (bed) => {
  const node = await bed.node();
  const limitFiles = (size: string) => execFileSync("prlimit", [`-p${node.pid}`, `-f${size}:`]);
  await expectToSurvive(bed, node, async () => {
    limitFiles("0");
    return () => limitFiles("unlimited");
  });
});

testOn("PostgreSQL", "a frozen database gives errors to retry", async (bed) => {
  const proxy = await DatabaseProxy.to(bed.database.location);
  bed.defer(() => proxy.close());
  await expectToSurvive(bed, await bed.node({ database: proxy.url }), async () => {
    proxy.freeze();
    return () => proxy.thaw();
  });
  expect(bed.log).toContain("no answer in 4 seconds");
});

testOn(
  "PostgreSQL",
  "a crash of the database loses nothing, whatever its defaults",
  async (bed) => {
    // With these, a commit that trusted the defaults would still be in memory at the crash.
    const cluster = await Postgres.create(["synchronous_commit = off", "wal_writer_delay = 10s"]);
    bed.defer(() => cluster.remove());
    const database = await createDatabase(cluster.url);
    await expectToSurvive(bed, await bed.node({ database }), async () => {
      await cluster.crash();
      return () => cluster.start();
    });
    expect(bed.log).not.toContain(new URL(database).password);
  },
);

testOn("PostgreSQL", "a full disk gives errors to retry", async (bed) => {
  // PostgreSQL stops when it cannot write its log. This setting keeps it down until the test starts it.
  const cluster = await Postgres.create(["restart_after_crash = off"]);
  bed.defer(() => cluster.remove());
  const database = await createDatabase(cluster.url);
  const node = await bed.node({ database });
  await expectToSurvive(bed, node, async () => {
    const sessions = "SELECT pid FROM pg_stat_activity WHERE application_name = 'tictactoe'";
    for (const pid of (await psql(database, sessions)).split("\n")) {
      // Limiting the first session can crash the cluster, and so end the second before its turn.
      await cluster.run("prlimit", `-p${pid}`, "-f0:").catch(() => {});
    }
    return () => eventually(() => cluster.start());
  });
  expect(bed.log).toContain("File too large");
});

testOnBoth("a damaged room is refused and left as it is, and others play on", async (bed) => {
  const first = await bed.node();
  const { room, tokens } = await bed.seatedRoom(first);
  await first.stop();
  await bed.database.sql("UPDATE rooms SET state = substr(state, 1, 40)");
  const before = await bed.database.sql("SELECT * FROM rooms");

  const node = await bed.node();
  for (const client of [await bed.open(node, room), await bed.create(node, tokens.host)]) {
    expect(client.received).toMatchObject([{ error: "damaged-room", retry: false }]);
    expect(await client.closed).toBe(1011);
  }
  expect(await bed.database.sql("SELECT * FROM rooms")).toBe(before);
  const { host, guest } = await bed.seatedRoom(node);
  await play(host, guest, "b2");
  expect(movesSeenBy(guest)).toBe("b2");
});
