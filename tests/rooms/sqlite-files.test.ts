// Covers: src/cli/serve_command.cpp
//
// What a host may do to a server's SQLite files, and to their disk.

import { copyFileSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { GameServer } from "../../tools/harness/server";
import { FAULTY_DISK, leaveFree } from "./faulty-disk";
import {
  eventually,
  health,
  moveAt,
  movesSeenBy,
  play,
  type TestBed,
  testOn,
  UNAVAILABLE,
} from "./test-bed";

function filesOf({ folder, database }: TestBed) {
  const file = database.location;
  return { file, log: `${file}-wal`, copy: join(folder, "copy.db") };
}

async function gameOf(bed: TestBed, node: GameServer) {
  const game = await bed.seatedRoom(node);
  await play(game.host, game.guest, "a1 b1");
  return game;
}

const movesIn = async (bed: TestBed, node: GameServer, room: string) =>
  movesSeenBy(await bed.open(node, room));

testOn("SQLite", "a closed terminal stops the server cleanly, unless under nohup", async (bed) => {
  const node = await bed.node();
  const { room, host } = await gameOf(bed, node);
  // A client that does not answer keeps the server waiting, while the second SIGHUP comes.
  (await bed.open(node, room)).socket.pause();
  process.kill(Number(node.pid), "SIGHUP");
  expect(await host.closed).toBe(1001);
  expect(await node.stop("SIGHUP")).toBe(0);
  expect(existsSync(filesOf(bed).log)).toBe(false);

  const detached = await bed.node({ through: ["nohup"] });
  process.kill(Number(detached.pid), "SIGHUP");
  await gameOf(bed, detached);
});

const WAYS_TO_COPY: Record<string, (bed: TestBed, copy: string) => unknown> = {
  "tictactoe backup": (bed, copy) => bed.run("backup", [copy]),
  ".backup": (bed, copy) => bed.database.sql(`.backup ${copy}`),
  "VACUUM INTO": (bed, copy) => bed.database.sql(`VACUUM INTO '${copy}'`),
  cp: async (bed, copy) => copyFileSync(bed.database.location, copy),
};

for (const [way, makeCopy] of Object.entries(WAYS_TO_COPY)) {
  for (const when of way === "cp" ? ["stopped"] : ["stopped", "running"]) {
    testOn("SQLite", `a crash's log is not applied to a copy by ${way}, ${when}`, async (bed) => {
      const { file, log, copy } = filesOf(bed);
      const first = await bed.node();
      const { room, tokens } = await gameOf(bed, first);
      if (when === "stopped") await first.stop();
      await makeCopy(bed, copy);
      const node = when === "stopped" ? await bed.node() : first;
      await play(await bed.open(node, room, tokens.host), await bed.open(node, room), "a2");
      await node.stop("SIGKILL");

      copyFileSync(copy, file);
      const before = [file, log].map((each) => readFileSync(each, "hex"));
      await expect(bed.node()).rejects.toThrow();
      expect(bed.log).toContain("the -wal file beside it was left by a different database");
      expect(await bed.run("backup", [`${copy}2`])).toMatchObject({ status: 1 });
      expect([file, log].map((each) => readFileSync(each, "hex"))).toEqual(before);

      rmSync(log);
      expect(await movesIn(bed, await bed.node(), room)).toBe("a1 b1");
    });
  }
}

for (const sql of ["SELECT 1", "PRAGMA wal_checkpoint(TRUNCATE)", "ANALYZE", "VACUUM"]) {
  testOn("SQLite", `a crash's files open in another place, also after ${sql}`, async (bed) => {
    const { file, log, copy } = filesOf(bed);
    const node = await bed.node();
    const { room, host, guest } = await gameOf(bed, node);
    await bed.database.sql(sql);
    await play(host, guest, "a2");
    await node.stop("SIGKILL");
    copyFileSync(file, copy);
    copyFileSync(log, `${copy}-wal`);
    expect(await movesIn(bed, await bed.node({ database: copy }), room)).toBe("a1 b1 a2");
  });
}

testOn(
  "SQLite",
  "a crash at any write of a start and its checkpoint loses nothing",
  async (bed) => {
    const { file, log } = filesOf(bed);
    const node = await bed.node();
    const { room } = await gameOf(bed, node);
    await node.stop("SIGKILL");

    let crashes = 0;
    for (let hasStarted = false; !hasStarted; crashes++) {
      const database = join(bed.folder, `${crashes}.db`);
      copyFileSync(file, database);
      copyFileSync(log, `${database}-wal`);
      const env = { ...FAULTY_DISK, CRASH_AT_WRITE: String(crashes + 1) };
      const survivor = await bed.node({ database, env }).catch(() => undefined);
      hasStarted = survivor !== undefined;
      await survivor?.stop("SIGKILL");

      const next = await bed.node({ database });
      expect(await movesIn(bed, next, room)).toBe("a1 b1");
      await next.stop();
    }
    expect(crashes).toBeGreaterThan(10);
    expect(bed.log).toBe("");
  },
);

const MISHAPS: Record<string, (files: ReturnType<typeof filesOf>) => void> = {
  "rooms.db has been deleted": ({ file }) => rmSync(file),
  "rooms.db has been deleted, renamed or replaced": ({ file, copy }) => renameSync(copy, file),
  "rooms.db has been overwritten": ({ file, copy }) => copyFileSync(copy, file),
  "rooms.db-wal has been deleted": ({ log }) => rmSync(log),
};

for (const [cause, mishap] of Object.entries(MISHAPS)) {
  testOn("SQLite", `no move is acknowledged once ${cause}`, async (bed) => {
    const node = await bed.node();
    const { host } = await gameOf(bed, node);
    await bed.run("backup", [filesOf(bed).copy]);
    mishap(filesOf(bed));
    const answer = host.command(moveAt(host, "a2")).catch(() => host.received.at(-1));
    expect(await answer).toMatchObject(UNAVAILABLE);
    expect(await health(node)).toBe(503);
    await eventually(() => expect(bed.log).toContain(cause));
  });
}

testOn("SQLite", "a renamed file has every move, and can be put back", async (bed) => {
  const { file, copy } = filesOf(bed);
  const node = await bed.node();
  const { room, tokens } = await gameOf(bed, node);
  renameSync(file, copy);
  await eventually(async () => expect(await health(node)).toBe(503));
  copyFileSync(copy, `${copy}2`);
  expect(await movesIn(bed, await bed.node({ database: `${copy}2` }), room)).toBe("a1 b1");

  renameSync(copy, file);
  await eventually(async () => expect(await health(node)).toBe(200));
  await play(await bed.open(node, room, tokens.host), await bed.open(node, room), "a2");
  await node.stop("SIGKILL");
  expect(await movesIn(bed, await bed.node(), room)).toBe("a1 b1 a2");
});

testOn("SQLite", "a log without its file is kept, with a warning", async (bed) => {
  const { file, copy } = filesOf(bed);
  const node = await bed.node();
  const { room } = await gameOf(bed, node);
  await node.stop("SIGKILL");
  renameSync(file, copy);
  await (await bed.node()).stop();
  renameSync(/Warning: .* kept as (.*)/.exec(bed.log)?.[1] ?? "", `${copy}-wal`);
  expect(await movesIn(bed, await bed.node({ database: copy }), room)).toBe("a1 b1");
});

testOn("SQLite", "a second server warns, but not one that follows a crash", async (bed) => {
  await (await bed.node()).stop("SIGKILL");
  const first = await bed.node();
  await (await bed.node()).stop();
  expect(bed.log.match(/Warning: .*/g)).toEqual([
    expect.stringMatching(`process ${first.pid}.*second server.*PostgreSQL`),
  ]);
});

testOn("SQLite", "a disk with less room than the log would take is enough", async (bed) => {
  leaveFree(bed.folder, 400_000);
  const node = await bed.node({ env: FAULTY_DISK });
  // Each game adds tens of kilobytes to the log, and some of them grow the file too.
  const rooms: string[] = [];
  while (rooms.length < 40) rooms.push((await gameOf(bed, node)).room);
  await node.stop("SIGKILL");

  const next = await bed.node({ env: FAULTY_DISK });
  for (const room of rooms) expect(await movesIn(bed, next, room)).toBe("a1 b1");
  expect(bed.log).toBe("");
});

testOn("SQLite", "a disk that the rooms fill says so, and loses none of them", async (bed) => {
  leaveFree(bed.folder, 160_000);
  const node = await bed.node({ env: FAULTY_DISK });
  const rooms: string[] = [];
  for (;;) {
    const host = await bed.create(node);
    if (host.rooms.length === 0) break;
    rooms.push(host.latest.room);
  }
  await eventually(() => expect(bed.log).toContain("The database has failed: the disk is full"));
  await node.stop("SIGKILL");
  // Without checkpoints, the log would have filled the disk after a few rooms.
  expect(rooms.length).toBeGreaterThan(30);

  leaveFree(bed.folder, 1e9);
  const next = await bed.node();
  for (const room of rooms) expect((await bed.open(next, room)).latest.room).toBe(room);
});

for (const free of [0, 10_000, 40_000]) {
  testOn("SQLite", `a start with ${free} bytes free says that the disk is full`, async (bed) => {
    leaveFree(bed.folder, free);
    await expect(bed.node({ env: FAULTY_DISK })).rejects.toThrow();
    expect(bed.log).toMatch(/^tictactoe: cannot keep rooms in .*: the disk is full\n$/);
    leaveFree(bed.folder, 1e9);
    await gameOf(bed, await bed.node({ env: FAULTY_DISK }));
  });
}

testOn("SQLite", "a start on a full disk says so, and keeps the rooms", async (bed) => {
  const node = await bed.node();
  const { room } = await gameOf(bed, node);
  await node.stop();
  leaveFree(bed.folder, 0);
  await expect(bed.node({ env: FAULTY_DISK })).rejects.toThrow();
  await expect(bed.node({ through: ["prlimit", "--fsize=1024"] })).rejects.toThrow();
  expect(bed.log).toMatch(/the disk is full\n.*`ulimit -f` is 1\)\n$/);
  expect(await movesIn(bed, await bed.node(), room)).toBe("a1 b1");
});
