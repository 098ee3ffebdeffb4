// Covers: src/cli/backup_command.cpp src/cli/serve_command.cpp

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, statSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { copiesOfFirstRoom } from "../../tools/harness/many-rooms";
import { type Outcome, tictactoe } from "../programs/programs";
import { Database } from "./database";
import { FAULTY_DISK, leaveFree } from "./faulty-disk";
import { ACCEPTED, movesSeenBy, play, type TestBed, testOn } from "./test-bed";

const backupOf = (bed: TestBed) => join(bed.folder, "backup.db");

/** The folder's files and their bytes, without SQLite's index of the log, which any reader writes. */
function contents({ folder }: TestBed): Record<string, string> {
  const files = readdirSync(folder, { withFileTypes: true });
  const names = files.filter((each) => each.isFile() && !each.name.endsWith("-shm"));
  return Object.fromEntries(
    names.map(({ name }) => [name, readFileSync(join(folder, name), "hex")]),
  );
}

async function expectRefusal(bed: TestBed, command: () => Promise<Outcome>, cause: string) {
  const before = contents(bed);
  expect(await command()).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
  expect(contents(bed), cause).toEqual(before);
}

/** Leaves the moves `a1 b1` in the backup, and `a1 b1 a2` in the files of a killed server. */
async function crashAfterBackup(bed: TestBed): Promise<string> {
  const node = await bed.node();
  const { room, host, guest } = await bed.seatedRoom(node);
  await play(host, guest, "a1 b1");
  expect(await bed.run("backup", [backupOf(bed)])).toMatchObject({ status: 0, stderr: "" });
  await play(host, guest, "a2");
  await node.stop("SIGKILL");
  return room;
}

async function movesAfterStart(bed: TestBed, room: string): Promise<string> {
  const node = await bed.node();
  const moves = movesSeenBy(await bed.open(node, room));
  await node.stop();
  return moves;
}

/** Fills every second row of a 20x20 board, where alternating marks never touch their own kind. */
const cellWithNoRow = (move: number) =>
  `${"abcdefghijklmnopqrst"[move % 20]}${1 + 2 * Math.floor(move / 20)}`;

testOn("SQLite", "100,000 rooms are backed up under play, and restored", async (bed) => {
  const first = await bed.node();
  const { room, tokens } = await bed.seatedRoom(first, { board: "20x20/6" });
  await first.stop();
  await bed.database.sql(copiesOfFirstRoom(99_999));

  const node = await bed.node();
  let [mover, other] = [
    await bed.open(node, room, tokens.host),
    await bed.open(node, room, tokens.guest),
  ];
  let outcome: Outcome | undefined;
  const played: string[] = [];
  const backingUp = bed.run("backup", [backupOf(bed)]).then((result) => {
    outcome = result;
  });
  while (!outcome || played.length < 3) {
    const cell = cellWithNoRow(played.length);
    await play(mover, other, cell);
    played.push(cell);
    [mover, other] = [other, mover];
    await Promise.race([backingUp, sleep(200)]);
  }
  expect(outcome).toMatchObject({ status: 0, stdout: expect.stringContaining("100000 rooms") });
  await node.stop();

  expect(await bed.run("restore", [backupOf(bed)])).toMatchObject({ status: 0, stderr: "" });
  expect(await bed.database.sql("SELECT count(*) FROM rooms")).toBe("100000");
  const restored = await bed.node();
  const moves = movesSeenBy(await bed.open(restored, room));
  expect(played.join(" ").slice(0, moves.length)).toBe(moves);
  const copy = await bed.open(restored, "99999".padStart(20, "0"), tokens.host);
  expect(await copy.command({ type: "play", cell: "a1", turnId: 1 })).toMatchObject(ACCEPTED);
});

testOn("SQLite", "a restore keeps the old file whole, and can be undone", async (bed) => {
  const room = await crashAfterBackup(bed);
  const backup = readFileSync(backupOf(bed));
  const { stdout } = await bed.run("restore", [backupOf(bed)]);
  expect(await movesAfterStart(bed, room)).toBe("a1 b1");
  expect(readFileSync(backupOf(bed)).equals(backup)).toBe(true);
  for (const file of [backupOf(bed), bed.database.location]) {
    expect(statSync(file).mode & 0o777).toBe(0o600);
  }

  const old = /kept as (.*)/.exec(stdout)?.[1] ?? "";
  expect(await bed.run("restore", [old])).toMatchObject({ status: 0 });
  expect(await movesAfterStart(bed, room)).toBe("a1 b1 a2");
});

testOn("SQLite", "a restore replaces a damaged database, or makes a missing one", async (bed) => {
  const room = await crashAfterBackup(bed);
  writeFileSync(bed.database.location, "damaged");
  const { stdout } = await bed.run("restore", [backupOf(bed)]);
  expect(readFileSync(/kept as (.*)/.exec(stdout)?.[1] ?? "", "utf8")).toBe("damaged");
  expect(await movesAfterStart(bed, room)).toBe("a1 b1");

  const database = join(bed.folder, "new/rooms.db");
  expect(await bed.run("restore", ["tests/data/rooms/rooms-1.db", "--db", database])).toEqual({
    status: 0,
    stdout: `Restored 2 rooms from tests/data/rooms/rooms-1.db to ${database}\n`,
    stderr: "",
  });
});

testOn("SQLite", "a restore refuses a bad backup, and changes nothing", async (bed) => {
  await crashAfterBackup(bed);
  const good = readFileSync(backupOf(bed));
  const bad = join(bed.folder, "bad.db");
  const refuse = (cause: string) => expectRefusal(bed, () => bed.run("restore", [bad]), cause);

  await refuse("there is no such file");
  const inRoom = good.indexOf("a1");
  for (const [bytes, cause] of [
    ["", "it is empty"],
    ["some text", "not a database"],
    [good.subarray(0, good.length / 2), "it is damaged"],
    [Buffer.from(good).fill("x", 4096, 8192), "it is damaged"],
    [Buffer.from(good).fill("c", inRoom, inRoom + 1), "it is damaged"],
  ] as const) {
    writeFileSync(bad, bytes);
    await refuse(cause);
  }
  for (const [sql, cause] of [
    ["PRAGMA application_id = 7", "another program's"],
    ["PRAGMA user_version = 99", "newer version"],
  ] as const) {
    copyFileSync(backupOf(bed), bad);
    await new Database("SQLite", bad).sql(sql);
    await refuse(cause);
  }
  await expectRefusal(bed, () => bed.run("restore", [bed.database.location]), "the backup itself");
});

testOn("SQLite", "a restore refuses a file that is in use", async (bed) => {
  const room = await crashAfterBackup(bed);
  const node = await bed.node();
  for (const args of [[backupOf(bed)], [bed.database.location, "--db", backupOf(bed)]]) {
    expect(await bed.run("restore", args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`running server or another program (process ${node.pid})`),
    });
  }
  expect(movesSeenBy(await bed.open(node, room))).toBe("a1 b1 a2");
  await node.stop();

  // The lock is SQLite's own, so any program holds it, and so does a server of release 1.
  const unlock = await bed.database.lock();
  await expectRefusal(bed, () => bed.run("restore", [backupOf(bed)]), "it is in use");
  await unlock();
});

testOn("SQLite", "a backup never overwrites, and leaves no half of a file", async (bed) => {
  const other = join(bed.folder, "other.db");
  const backUp =
    (file: string, setup = {}) =>
    () =>
      bed.run("backup", [file], setup);
  await expectRefusal(bed, backUp(other), "there is no such file");
  await crashAfterBackup(bed);
  await bed.database.sql(copiesOfFirstRoom(500));

  await expectRefusal(bed, backUp(backupOf(bed)), "exists already");
  await expectRefusal(bed, backUp(bed.database.location), "exists already");
  await expectRefusal(bed, backUp(join(bed.folder, "missing/other.db")), "no file can be made in");
  await expectRefusal(
    bed,
    backUp(other, { through: ["prlimit", "--fsize=102400"] }),
    "`ulimit -f` is 100",
  );
  leaveFree(bed.folder, 100_000);
  await expectRefusal(bed, backUp(other, { env: FAULTY_DISK }), "the disk is full");
});

testOn("SQLite", "an interrupted backup leaves nothing", async (bed) => {
  await crashAfterBackup(bed);
  await bed.database.sql(copiesOfFirstRoom(50_000));
  const before = readdirSync(bed.folder);
  const args = ["backup", join(bed.folder, "other.db"), "--db", bed.database.location];
  const watcher = watch(
    bed.folder,
    (_, name) => name?.includes(".partial-") && child.kill("SIGINT"),
  );
  const child = spawn(tictactoe, args);
  expect(await once(child, "exit").finally(() => watcher.close())).toEqual([null, "SIGINT"]);
  expect(readdirSync(bed.folder).filter((name) => !name.startsWith("rooms.db-"))).toEqual(before);
});

testOn("PostgreSQL", "backup and restore point to PostgreSQL's own tools", async (bed) => {
  for (const command of ["backup", "restore"]) {
    const { status, stderr } = await bed.run(command, [backupOf(bed)]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("pg_dump") });
    expect(stderr).not.toContain(new URL(bed.database.location).password);
  }
});
