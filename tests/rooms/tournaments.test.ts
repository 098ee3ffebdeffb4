// Covers: src/cli/serve_command.cpp

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import type { RoomClient } from "../../tools/harness/room-client";
import { soakTournaments } from "../../tools/harness/tournament-soak";
import { eventually, play, type Site, type TestBed, testOn, testOnBoth } from "./test-bed";

const OPTIONS = { board: "3x3/3", clock: "30", minutes: 5 };

const viewOf = (client: RoomClient) =>
  client.received.findLast(({ type }) => type === "tournament");
const sees = (client: RoomClient, part: object) =>
  eventually(() => expect(viewOf(client)).toMatchObject(part));

async function enter(bed: TestBed, site: Site, message: object) {
  const client = await bed.connect(site);
  const token = bed.token();
  const answer = await client.enter({ token, ...message });
  return Object.assign(client, { token, answer });
}

const create = (bed: TestBed, site: Site, options = OPTIONS) =>
  enter(bed, site, { type: "create-tournament", options });
const open = (bed: TestBed, site: Site, code: string, more = {}) =>
  enter(bed, site, { type: "open-tournament", code, ...more });

async function refusalOf(client: RoomClient, command: object) {
  const message = { type: "tournament-command", id: "c", command };
  const answer = await client.ask(message, (reply) => "id" in reply);
  return answer.type === "error" ? answer.message : answer.refusal;
}

async function join(bed: TestBed, site: Site, code: string) {
  const pupil = await open(bed, site, code);
  expect(await refusalOf(pupil, { type: "join", character: "fox" })).toBeNull();
  return pupil;
}

testOnBoth("a class on two nodes plays until its time is up, and stores no token", async (bed) => {
  const [a, b] = [await bed.node(), await bed.node()];
  const teacher = await create(bed, a);
  const { code } = teacher.answer;
  const pupils = [await join(bed, a, code), await join(bed, b, code.toLowerCase())];
  await sees(teacher, { standings: [{ status: "ready" }, { status: "ready" }] });
  expect(await refusalOf(pupils[0], { type: "start" })).toBe("not-allowed");
  expect(await refusalOf(teacher, { type: "start" })).toBeNull();
  await sees(pupils[1], { games: [{ one: 1, two: 2 }] });

  const { room } = viewOf(pupils[1]).games[0];
  const [one, two] = [
    await bed.open(b, room, pupils[0].token),
    await bed.open(a, room, pupils[1].token),
  ];
  await one.until(({ view }) => view.board.cells[0].playable);
  await play(one, two, "a1 b1 a2 b2 a3");
  await sees(teacher, { standings: [{ points: 2 }, { points: 0 }], games: [{ one: 2, two: 1 }] });

  await bed.database.advanceServiceClock(300_000);
  await sees(pupils[1], {
    phase: "ended",
    you: { place: 2 },
    standings: [{ points: 2 }, { points: 0 }],
  });
  expect((await open(bed, b, code)).answer).toMatchObject({ joinRefusal: "ended", standings: [] });
  const stored = await bed.database.sql(
    "SELECT state FROM tournaments UNION SELECT state FROM rooms",
  );
  expect(stored).toContain("entrants");
  for (const { token } of [teacher, ...pupils]) expect(stored).not.toContain(token);
});

for (const [kind, nodes] of [
  ["SQLite", 1],
  ["PostgreSQL", 2],
] as const) {
  testOn(kind, "a tournament goes on through kills, and no point or move is lost", async (bed) => {
    const plan = { start: () => bed.node(), nodes, kills: 6, seed: 1, classes: 1, pupils: 7 };
    const { faults, points } = await soakTournaments(plan);
    expect(faults).toEqual([]);
    expect(points).toBeGreaterThan(0);
  });
}

testOn("SQLite", "what a tournament cannot be is refused with its cause", async (bed) => {
  const node = await bed.node();
  for (const [change, cause] of [
    [{ clock: "off" }, '"clock" cannot be off'],
    [{ minutes: 4 }, '"minutes"'],
    [{ minutes: 41 }, '"minutes"'],
  ]) {
    const { answer } = await create(bed, node, { ...OPTIONS, ...change });
    expect(answer).toMatchObject({ error: "bad-message", message: expect.stringContaining(cause) });
  }
  expect(await refusalOf(await bed.create(node), { type: "start" })).toBe(
    "open a tournament first",
  );
  const teacher = await create(bed, node);
  expect(await teacher.command({ type: "start" })).toMatchObject({ message: "open a room first" });
  for (const code of ["BDFGHJ", "no code", ""]) {
    const lost = await open(bed, node, code);
    expect(lost.answer).toMatchObject({ error: "no-such-tournament", retry: false });
    expect(await lost.closed).toBe(1000);
  }
});

testOn("SQLite", "guessing codes is stopped, but not a class that has joined", async (bed) => {
  const node = await bed.node({
    options: ["--max-wrong-codes", "2", "--max-new-tournaments", "1"],
  });
  const teacher = await create(bed, node);
  const { code } = teacher.answer;
  const pupil = await join(bed, node, code);
  const errors = [];
  for (const guess of ["BDFGHJ", "BDFGHK", "BDFGHM", code])
    errors.push((await open(bed, node, guess)).answer.error);
  expect(errors).toEqual([
    "no-such-tournament",
    "no-such-tournament",
    "too-many-wrong-codes",
    "too-many-wrong-codes",
  ]);
  expect((await open(bed, node, code, { token: pupil.token })).answer.you).toMatchObject({
    number: 1,
  });

  expect((await create(bed, node)).answer).toMatchObject({
    error: "too-many-tournaments",
    retry: true,
  });
  const again = await enter(bed, node, {
    type: "create-tournament",
    options: OPTIONS,
    token: teacher.token,
  });
  expect(again.answer).toMatchObject({ code, teacher: true, playerCount: 1 });
});

testOn(
  "SQLite",
  "a school of 500 behind one address, each with a typing mistake, meets no limit",
  async (bed) => {
    const node = await bed.node();
    for (let group = 0; group < 20; group++) {
      const { code } = (await create(bed, node)).answer;
      const comeIn = async () => {
        expect((await open(bed, node, "BDFGHJ")).answer.error).toBe("no-such-tournament");
        await join(bed, node, code);
      };
      await Promise.all(Array.from({ length: 25 }, comeIn));
    }
    expect(bed.log).not.toContain("Refused");
  },
);

testOnBoth("a stored tournament of version 1 plays on", async (bed) => {
  const node = await bed.node();
  const state = JSON.stringify(
    JSON.parse(readFileSync("tests/data/rooms/tournament-1.json", "utf8")),
  );
  await bed.database.sql(`INSERT INTO tournaments (id, revision, written, state)
    VALUES ('BDFGHJ', 9, ${Math.floor(Date.now() / 1000)}, '${state}')`);
  const teacher = await open(bed, node, "BDFGHJ", { token: "a".repeat(32) });
  await sees(teacher, {
    teacher: true,
    phase: "running",
    options: { board: "reverse", clock: "15", minutes: 10 },
    standings: [
      { number: 1, character: "fox", points: 3, status: "playing" },
      { number: 3, character: "dog", points: 1, status: "resting" },
      { number: 2, character: "cat", points: 0, status: "playing" },
    ],
    removed: [{ number: 4 }],
    games: [{ one: 2, two: 1 }],
  });
});

testOnBoth("the manual's rollback keeps the rooms, and can be upgraded again", async (bed) => {
  const node = await bed.node();
  const { room } = await bed.seatedRoom(node);
  const { code } = (await create(bed, node)).answer;
  await node.stop();
  const steps = new RegExp(`^\\| ${bed.database.kind} \\| \`(DROP .*)\` \\|$`, "m");
  await bed.database.sql(steps.exec(readFileSync("docs/hosting.md", "utf8"))[1]);
  const version =
    bed.database.kind === "SQLite" ? "PRAGMA user_version" : "SELECT version FROM tictactoe_schema";
  expect(await bed.database.sql(version)).toBe("1");
  expect(await bed.database.sql("SELECT state FROM rooms")).toMatch(/^{"version":1,/);

  const upgraded = await bed.node();
  expect((await bed.open(upgraded, room)).latest.players.two).toMatchObject({ character: "dog" });
  expect((await open(bed, upgraded, code)).answer.error).toBe("no-such-tournament");
});
