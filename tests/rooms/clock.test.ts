// Covers: src/cli/serve_command.cpp

import { existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect } from "vitest";
import { movesOf, type RoomClient } from "../../tools/harness/room-client";
import { SANITIZER_OPTIONS } from "../programs/programs";
import { ACCEPTED, moveAt, movesSeenBy, play, testOnBoth } from "./test-bed";

const timeLeft = (client: RoomClient) => client.latest.view.clock?.left ?? Number.NaN;

function expectTimesWithin(limit: number, client: RoomClient): void {
  for (const { view } of client.rooms) {
    expect(view.clock?.left).toBeGreaterThanOrEqual(0);
    expect(view.clock?.left).toBeLessThanOrEqual(limit);
  }
}

function libfaketime(): string {
  const folders = ["build/env/lib", "/usr/lib", "/usr/local/lib", "/usr/lib64"];
  const library = [...folders, ...readdirSync("/usr/lib").map((name) => join("/usr/lib", name))]
    .map((folder) => resolve(folder, "faketime/libfaketimeMT.so.1"))
    .find((path) => existsSync(path));
  if (!library) throw new Error("Install libfaketime.");
  return library;
}

/** The environment that makes a node read its system clock's offset, such as `+2h`, from `file`. */
const fakeSystemClock = (file: string) => ({
  // Otherwise ASan's allocator reads the clock, and libfaketime allocates to answer it.
  ASAN_OPTIONS: `${SANITIZER_OPTIONS.ASAN_OPTIONS}:allocator_release_to_os_interval_ms=-1`,
  LD_PRELOAD: libfaketime(),
  FAKETIME_TIMESTAMP_FILE: file,
  FAKETIME_NO_CACHE: "1",
  FAKETIME_DONT_FAKE_MONOTONIC: "1",
});

// This one waits for the real deadline, because the race between two threads is what it tests.
testOnBoth("a move that races the deadline is either played or too late", async (bed) => {
  const node = await bed.node();
  const race = async (lateness: number | "after the timeout") => {
    const { host, guest } = await bed.seatedRoom(node, { clock: "5" });
    await play(host, guest, "a1");
    const move = moveAt(guest, "b2");
    if (lateness === "after the timeout")
      await guest.until(({ view }) => view.turnId > move.turnId);
    else await setTimeout(timeLeft(guest) + lateness);
    const answer = await guest.command(move);
    const refusal = answer.type === "ack" ? answer.refusal : answer.error;
    expect([null, "time-is-up", "stale-turn"]).toContain(refusal);

    for (const player of [host, guest]) {
      const { view } = await player.until(({ view }) => view.turnId > move.turnId);
      expect(movesOf(view).slice(0, 2)).toEqual(["a1", refusal ? "pass" : "b2"]);
      expect(view.turnId).toBe(move.turnId + 1);
      expectTimesWithin(5000, player);
    }
    return refusal === null;
  };
  const moments = [-5000, -30, -10, -4, -2, 0, 2, 10, 30, "after the timeout"] as const;
  const played = await Promise.all(moments.map(race));
  expect([played[0], played.at(-1)]).toEqual([true, false]);
});

testOnBoth("a step of the system clock gives and takes no time", async (bed) => {
  const file = join(bed.folder, "offset");
  const shift = (offset: string) => {
    writeFileSync(`${file}.new`, offset);
    renameSync(`${file}.new`, file);
  };
  shift("+0");
  const env = fakeSystemClock(file);
  const { host, guest } = await bed.seatedRoom(await bed.node({ env }), { clock: "5" });
  const hoursAhead = async () => {
    expect(await host.command({ type: "react", reaction: "wow" })).toMatchObject(ACCEPTED);
    await host.catchUp();
    const written = Number(await bed.database.sql("SELECT written FROM rooms"));
    return Math.round((written - Date.now() / 1000) / 3600);
  };

  await play(host, guest, "a1");
  shift("+2h");
  expect(await hoursAhead()).toBe(2);
  expect(movesSeenBy(host)).toBe("a1");
  shift("-1h");
  expect(await hoursAhead()).toBe(-1);

  await bed.database.advanceServiceClock(4000);
  await host.until(({ view }) => view.status.code === "time-up");
  expect(movesSeenBy(host)).toBe("a1 pass");
  expectTimesWithin(5000, host);
});

testOnBoth("time with no node running is not charged", async (bed) => {
  const node = await bed.node();
  const { room, host, guest, tokens } = await bed.seatedRoom(node, { clock: "5" });
  await play(host, guest, "a1");
  await node.stop("SIGKILL");

  const file = join(bed.folder, "offset");
  writeFileSync(file, "+1h");
  const anHourLater = await bed.node({ env: fakeSystemClock(file) });
  const back = await bed.open(anHourLater, room, tokens.guest);
  expect(back.latest.view).toMatchObject({ position: "3x3/3 a1", clock: { running: true } });
  await bed.database.advanceServiceClock(4000);
  await back.until(({ view }) => view.position === "3x3/3 a1 pass");
});
