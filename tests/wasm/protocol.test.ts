// Covers: src/wasm/match_module.cpp

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { wholeBoard } from "../../web/foundation/core/brief-board";
import { instantiate } from "../../web/foundation/core/module";
import { LOCAL_OPPONENTS } from "../../web/foundation/core/opponents";
import * as protocol from "../../web/foundation/core/protocol";
import { keys, typeCheck } from "./type-check";

const core = await instantiate(readFileSync("build/wasm/match.wasm"));
const engine = await instantiate(readFileSync("build/wasm/engine.wasm"));

const ask = (request) => core({ save: null, now: 0, seed: 1, actor: "local", ...request });
const fixture = readFileSync("tests/data/saves/match-1.json", "utf8");
const secondFixture = readFileSync("tests/data/saves/match-2.json", "utf8");

/** Every answer of a match that goes through each status, event and refusal of one device. */
function tour() {
  let now = 0;
  let last = ask({});
  const answers = [last];
  const send = (command, actor = "local") => {
    last = ask({ save: last.save, now, command, actor });
    answers.push(last);
  };
  const play = (cell, actor = last.pending.think ? "computer" : "local") =>
    send({ type: "play", cell, turnId: last.view.turnId }, actor);

  send({ type: "undo" });
  send({ type: "start" });
  send({ type: "undo" }, "computer");
  send({ type: "play", cell: "a1", turnId: 99 });
  play("a1", "computer");
  play("d4");
  send({ type: "configure", next: "auto" });
  for (const game of ["b2 a1 a1 c1 a3 a2 c2 b1 b3 c3", ...Array(3).fill("a1 b1 a2 b2 a3 c3")]) {
    send({ type: "new-game" });
    for (const cell of game.split(" ")) play(cell);
  }
  send({ type: "undo" });
  send({ type: "reset-score" });
  send({ type: "undo" });
  send({ type: "configure", opponent: "two", first: "coin", clock: "5" });
  play("a1");
  send({ type: "start" });
  for (const command of [{ type: "tick" }, { type: "tick" }, { type: "pause" }]) {
    now += 5000;
    if (last.view.clock.running) play("a1");
    send(command);
  }
  send({ type: "undo" });
  send({ type: "configure", board: "ultimate", first: "me", clock: "off" });
  for (const cell of "d4 i9 b2 e4 e2 f4 h2 e5".split(" ")) play(cell);
  return answers;
}

test("what the core writes has exactly the TypeScript types", () => {
  const replies = tour();
  const failures = [ask({ save: "{" }), ask({ save: '{"version":9}' }), ask({ seed: "x" })];
  const moves = [
    engine({ ask: "move", position: "", level: "easy", seed: 1, time: 9 }),
    engine({}),
  ];
  const views = replies.map(({ view }) => view);
  const drawings = [
    "b2",
    "a1 b1 a2 b2 a3",
    "reverse a1 b1 a2 b2 a3",
    "vanishing a1 b1 c2 b2 b3 a3",
  ].map((draw) => core({ draw }));
  const bad = [" ".repeat(40_000), "2x2", "?", "z9", "a1 a1", "a1 b1 a2 b2 a3 c3"];
  bad.push("ultimate pass", "ultimate e5 a1", "ultimate d4 b2 e4 e2 f4 h2 e5");
  const faults = bad.map((draw) => core({ draw }));
  expect(
    typeCheck(
      "web/foundation/core/protocol",
      `
      export const replies: P.MatchReply[] = ${JSON.stringify(replies)};
      export const drawings: P.Drawing[] = ${JSON.stringify(drawings)};
      export const faults: P.NotationError[] = ${JSON.stringify(faults)};
      export const causes: Record<P.NotationError["fault"], 0> = ${keys(faults.map((f) => f.fault))};
      export const moves: (import(${JSON.stringify(resolve("web/foundation/core/engine-protocol"))}).MoveAnswer | P.RequestError)[] = ${JSON.stringify(moves)};
      export const failures: Record<P.RequestErrorCode, 0> = ${keys(failures.map((f) => f.error))};
      export const refusals: Record<Exclude<P.Refusal, "game-not-over" | "not-seated" | "room-full" | "no-opponent">, 0> =
        ${keys(replies.flatMap((r) => r.refusal ?? []))};
      export const statuses: Record<Exclude<P.View["status"]["code"], "waiting">, 0> =
        ${keys(views.map((view) => view.status.code))};
      export const events: Record<Exclude<P.MatchEvent["kind"], "joined" | "resigned" | "rematch">, 0> =
        ${keys(views.flatMap((view) => view.events.map((event) => event.kind)))};`,
    ),
  ).toEqual({ status: 0, stdout: "" });
});

test("that check notices a field that the types lack", () => {
  const reply = { ...ask({}), surprise: 1 };
  expect(
    typeCheck(
      "web/foundation/core/protocol",
      `export const reply: P.MatchReply = ${JSON.stringify(reply)};`,
    ).stdout,
  ).toContain("surprise");
});

test.each([
  ["opponent", LOCAL_OPPONENTS],
  ["level", protocol.LEVELS],
  ["mark", protocol.MARK_CHOICES],
  ["first", protocol.FIRST_MOVES],
  ["clock", protocol.MOVE_CLOCKS],
  ["next", protocol.NEXT_GAMES],
])("the core takes every %s that the page offers", (setting, values) => {
  for (const value of values) {
    const { view } = ask({ command: { type: "configure", [setting]: value } });
    expect(view.settings[setting]).toBe(value);
  }
});

test.each(["3x3/3", "20x20/5", "vanishing", "reverse", "ultimate"])(
  "on %s a brief board leaves out the plain cells, and loses nothing",
  (board) => {
    const emptyCellsOf = (draw) => core({ draw }).board.cells;
    let reply = ask({ command: { type: "configure", board } });
    for (let moves = 0; moves < 40 && !reply.view.over; moves++) {
      const brief = ask({ save: reply.save, brief: true }).view.board;
      expect(wholeBoard(brief, emptyCellsOf)).toEqual(reply.view.board);
      if (board !== "ultimate") expect(brief.cells.length).toBeLessThanOrEqual(moves);

      const free = core({ draw: reply.view.position }).board.cells.filter((c) => c.playable);
      const cell = free[(moves * 7) % free.length].name;
      const command = { type: "play", cell, turnId: reply.view.turnId };
      reply = ask({ save: reply.save, command, actor: reply.pending.think ? "computer" : "local" });
    }
  },
);

test("a request cannot claim a role that only a room gives", () => {
  for (const actor of ["host", "guest", "watcher", ""]) {
    expect(ask({ actor }).message).toBe('"actor" is not a known value');
  }
});

test("a save of format 1 opens whole", () => {
  const { view, save } = ask({ save: fixture, now: 1_800_000_002_000 });
  expect(view).toMatchObject({
    position: "6x6/4/o c3 d4 pass d3",
    settings: { opponent: "computer", level: "hard", mark: "o", first: "alternate", clock: "15" },
    seats: { one: { mark: "o", wins: 3, toMove: true }, two: { wins: 2 } },
    draws: 1,
    clock: { left: 13_000 },
  });
  expect(JSON.parse(save).version).toBe(1);
  const other = ask({ save, command: { type: "configure", opponent: "two" } });
  expect(other.view).toMatchObject({ board: { name: "6x6/4" }, draws: 0 });
  const finished = ask({ save: other.save, command: { type: "undo" } }).view;
  expect(finished).toMatchObject({ position: "3x3/3 a1 b1 a2 b2 a3", over: true, draws: 4 });
  // A score belongs to the board that it was saved with.
  const classic = ask({ save: other.save, command: { type: "configure", board: "3x3" } });
  expect(classic.view.draws).toBe(4);
});

test("a save of format 2 opens whole", () => {
  const { view, save } = ask({ save: secondFixture });
  expect(JSON.parse(save)).toEqual(JSON.parse(secondFixture));
  expect(view).toMatchObject({ status: { code: "ready" }, actions: { bringBack: true }, draws: 0 });
  const back = ask({ save, command: { type: "undo" } });
  expect(back.view).toMatchObject({
    position: "6x6/4/o c3 d4 pass d3 e3",
    settings: { level: "hard", mark: "o", first: "x", clock: "15" },
    seats: { one: { wins: 3 }, two: { wins: 2 } },
  });
});

test("a save of format 2 with the other games opens whole", () => {
  const text = readFileSync("tests/data/saves/match-2-games.json", "utf8");
  const { save, view } = ask({ save: text });
  expect(JSON.parse(save)).toEqual(JSON.parse(text));
  expect(view).toMatchObject({ position: "ultimate e5 d4 b2", status: { code: "time-up" } });
});

test("a save of format 2 with Little ones and several scores opens whole", () => {
  const text = readFileSync("tests/data/saves/match-2-children.json", "utf8");
  const { save, view } = ask({ save: text });
  expect(JSON.parse(save)).toEqual(JSON.parse(text));
  expect(view).toMatchObject({ littleOnes: true, helped: true, seats: { one: { wins: 4 } } });
  const unlocked = ask({ save, command: { type: "little-ones", on: false } });
  const change = { type: "configure", level: "hard", board: "reverse" };
  expect(ask({ save: unlocked.save, command: change }).view.draws).toBe(2);
});

test("a bad request gets its cause", () => {
  const messageFor = (command) => ask({ command }).message;
  expect(messageFor({ type: "fly" })).toBe('"type" is not a known command');
  expect(messageFor({ type: "play", cell: 4, turnId: 1 })).toBe('"cell" must be a string');
  expect(messageFor({ type: "configure", board: "3x3/4" })).toContain("longer than both sides");
  expect(ask({ save: " ".repeat(200_000) }).message).toContain("at most 131072 bytes");
  expect(engine({ ask: "move", position: "a1 b1 a2 b2 a3" }).message).toBe(
    '"position" is finished',
  );
});

test("a save that is cut off or deeply nested is damaged", () => {
  for (let length = 0; length < fixture.trim().length; length++) {
    expect(ask({ save: fixture.slice(0, length) }).error).toBe("damaged-save");
  }
  expect(ask({ save: `${"[".repeat(50_000)}${"]".repeat(50_000)}` }).error).toBe("damaged-save");
});

test.each([1, 2])(
  "no odd value in a save of format %i traps the module or stops play",
  (version) => {
    const text = version === 1 ? fixture : secondFixture;
    const paths = (value, path = []) =>
      value && typeof value === "object"
        ? Object.keys(value).flatMap((key) => [
            [...path, key],
            ...paths(value[key], [...path, key]),
          ])
        : [];
    const odd = [null, -1, 0.5, 2 ** 53, 2 ** 64, "", "é\u0000", [], {}, true, "20x20/6 t20"];
    for (const path of paths(JSON.parse(text))) {
      for (const value of odd) {
        const save = JSON.parse(text);
        path.slice(0, -1).reduce((object, key) => object[key], save)[path.at(-1)] = value;
        const answer = ask({ save: JSON.stringify(save), command: { type: "undo" } });
        if (answer.error) expect(answer.error, path.join(".")).toBe("damaged-save");
        else expect(ask({ save: answer.save }).error, path.join(".")).toBeUndefined();
      }
    }
  },
);

test.each([
  ["b2", null],
  ["a1 b1 a2 b2 a3", "x"],
  ["a1 b1 a2 b2 c3 b3", "o"],
])("a drawing of %s names its winner", (draw, winner) => {
  expect(core({ draw })).toMatchObject({ winner });
});
