// Covers: src/cli/serve_command.cpp
//
// Databases that released versions wrote. They are never changed or regenerated: a new format adds its own files.

import { copyFileSync, readFileSync, statSync } from "node:fs";
import { expect } from "vitest";
import { ACCEPTED, movesSeenBy, play, testOn, testOnBoth } from "./test-bed";

const HOST = "the-host-of-the-fixture-0123456789";
const GUEST = "the-guest-of-the-fixture-0123456789";
const LONELY = "the-lonely-host-of-the-fixture-0123456789";

testOnBoth("the rooms of a version 1 database play on", async (bed) => {
  const { database } = bed;
  if (database.kind === "SQLite") copyFileSync("tests/data/rooms/rooms-1.db", database.location);
  else await database.sql(readFileSync("tests/data/rooms/rooms-1.sql", "utf8"));
  // Otherwise the rooms would expire.
  await database.sql(`UPDATE rooms SET written = ${Math.floor(Date.now() / 1000)}`);
  const node = await bed.node();

  const host = await bed.open(node, "rwknd02be0cext2pqea0", HOST);
  expect(host.latest).toMatchObject({
    you: "one",
    players: { one: { character: "dragon", away: false }, two: { character: "panda" } },
    view: { seats: { one: { wins: 1 }, two: { wins: 0 } }, clock: { limit: 60_000 } },
  });
  expect(movesSeenBy(host)).toBe("b2 a1");
  const guest = await bed.open(node, host.latest.room, GUEST);
  expect(await host.command({ type: "play", cell: "a1", turnId: 8 }, "last")).toMatchObject(
    ACCEPTED,
  );
  await play(guest, host, "b1 a2 b3");
  expect(host.latest.view.seats).toMatchObject({ one: { wins: 1 }, two: { wins: 1 } });

  const waiting = await bed.open(node, "1fv9r242swkanajynmkj", LONELY);
  expect(waiting.latest).toMatchObject({
    you: "one",
    view: { position: "9x9/5", status: { code: "waiting" } },
  });
  // The host's token still leads to the same room.
  expect((await bed.create(node, LONELY)).latest.room).toBe(waiting.latest.room);
});

testOn("SQLite", "a version 1 database opens with the log that a crash left", async (bed) => {
  const { database } = bed;
  copyFileSync("tests/data/rooms/rooms-1.db", database.location);
  // The log has no stamp, like release 1's. Without it, the rooms would expire.
  await database.sql(`UPDATE rooms SET written = 0`);
  await database.sql(`.dbconfig no_ckpt_on_close on
    UPDATE rooms SET written = ${Math.floor(Date.now() / 1000)}`);
  expect(statSync(`${database.location}-wal`).size).toBeGreaterThan(0);
  expect(movesSeenBy(await bed.open(await bed.node(), "rwknd02be0cext2pqea0"))).toBe("b2 a1");
});
