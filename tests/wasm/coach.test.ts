// Covers: src/wasm/engine_module.cpp

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  type Attempt,
  LESSONS,
  type Puzzle,
  type Questions,
} from "../../web/foundation/core/engine-protocol";
import { instantiate } from "../../web/foundation/core/module";
import { LEVELS } from "../../web/foundation/core/protocol";
import { keys, typeCheck } from "./type-check";

const engine: (question: object) => unknown = await instantiate(
  readFileSync("build/wasm/engine.wasm"),
);

function ask<Key extends keyof Questions>(key: Key, fields: Questions[Key][0]) {
  return engine({ ask: key, ...fields }) as Questions[Key][1];
}

// With a count of nodes the time is not looked at, and the answers are the same on any machine.
const budget = { time: 0, nodes: 20_000 };
const CLASSIC_CELLS = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];

/** Each unfinished position of a few seeded games. */
function positionsOfOtherGames(): string[] {
  const positions = ["vanishing b3 b1 c1 a3 a2 b2"];
  for (const [game, count] of Object.entries({ vanishing: 6, reverse: 6, ultimate: 2 })) {
    for (let seed = 0; seed < count; seed++) {
      for (let position = game; ; ) {
        const { cell } = ask("move", { position, level: "medium", seed, ...budget });
        if (!cell || position.length > (game === "ultimate" ? 300 : 50)) break;
        positions.push(position);
        position += ` ${cell}`;
      }
    }
  }
  return positions;
}

test("what the coach writes has exactly the TypeScript types", () => {
  const positions = ["", "b2 b1", "a1 b2 c3", "a1 b2 a2", "a1 b1 a2 b2", "a1 b1 b2 c3", "a2 b2 b1"];
  positions.push("15x15/5 h8 h9", "15x15/5 h8 a1 i9 a15", "15x15/5 a1 h8");
  const hints = [...positions, ...positionsOfOtherGames()].map((position) =>
    ask("hint", { position, time: 0, nodes: 2000 }),
  );
  const outcomes = positions.map((position) => ask("outcomes", { position, ...budget }));
  const reviews = [...positions, "a1 pass a2 b2 a3"].map((position) =>
    ask("review", { position, ...budget }),
  );
  const puzzles = LESSONS.map((lesson) => ({ lesson, puzzle: ask("puzzle", { lesson, seed: 1 }) }));
  const attempts = puzzles.flatMap(({ lesson, puzzle: { position, idea } }) =>
    [
      idea.cell,
      ...CLASSIC_CELLS.filter((cell) => lesson !== "ultimate" && !position.includes(cell)),
    ].map((cell) => ask("attempt", { lesson, position, cell, seed: 1 })),
  );
  const rules = LEVELS.map((level) => ask("rules", { level }));
  const examples = LEVELS.flatMap((level) =>
    ask("rules", { level }).rules.map((rule) => ask("example", { level, rule, seed: 1 })),
  );
  const endless = [0, 99].map((skill) => ask("endless", { skill, seed: 1 }));
  const traces = ["b2", null].map((cell) =>
    ask("trace", { position: "a1", cell, level: "hard", seed: 1 }),
  );
  const trees = ["a1 b1", "a1 b1 a2 b2 a3"].map((position) => ask("tree", { position }));
  const cells = outcomes.flatMap((answer) => answer.outcomes);

  expect(
    typeCheck(
      "web/foundation/core/engine-protocol",
      `type Answers<Key extends keyof P.Questions> = P.Questions[Key][1][];
      export const hints: Answers<"hint"> = ${JSON.stringify(hints)};
      export const outcomes: Answers<"outcomes"> = ${JSON.stringify(outcomes)};
      export const reviews: Answers<"review"> = ${JSON.stringify(reviews)};
      export const puzzles: Answers<"puzzle"> = ${JSON.stringify(puzzles.map((p) => p.puzzle))};
      export const attempts: Answers<"attempt"> = ${JSON.stringify(attempts)};
      export const rules: Answers<"rules"> = ${JSON.stringify(rules)};
      export const examples: Answers<"example"> = ${JSON.stringify(examples)};
      export const endless: Answers<"endless"> = ${JSON.stringify(endless)};
      export const traces: Answers<"trace"> = ${JSON.stringify(traces)};
      export const trees: Answers<"tree"> = ${JSON.stringify(trees)};
      export const reasons: Record<P.Reason, 0> = ${keys(hints.map((hint) => hint.reason))};
      export const values: Record<P.Value, 0> = ${keys(cells.map((cell) => cell.value))};
      export const guesses: Record<P.Guess, 0> = ${keys(cells.flatMap((cell) => cell.guess ?? []))};
      export const names: Record<P.Rule, 0> = ${keys(rules.flatMap((answer) => answer.rules))};
      export const verdicts: Record<P.Attempt["verdict"], 0> =
        ${keys(attempts.map((attempt) => attempt.verdict))};`,
    ),
  ).toEqual({ status: 0, stdout: "" });
});

test("a review has a step before each move and after the last, and shows why", () => {
  expect(ask("review", { position: "a1 b1", ...budget })).toMatchObject({
    showsWhy: [null, "b1"],
    turned: 2,
    retryFrom: [0, 0, 1],
  });
  expect(ask("review", { position: "6x6/4/o", ...budget })).toEqual({
    moves: [],
    summary: "clean",
    showsWhy: [],
    chances: [],
    retryFrom: [null],
  });
});

test("a review says where one player tries again", () => {
  expect(ask("review", { position: "a1 b1", player: "o", ...budget }).retryFrom).toEqual([1, 1, 1]);
});

test("a review is an estimate if any of its verdicts is", () => {
  expect(ask("review", { position: "b2 a1", ...budget }).summary).toBe("clean");
  expect(ask("review", { position: "15x15/5 h8 h9", ...budget }).summary).toBe("none-found");
});

test("a long game has the same review each time, whatever was asked in between", () => {
  const position =
    "15x15/5 h8 i9 g9 i7 i8 g8 j8 k8 h10 f8 h9 h7 g7 j7 k7 i11 h11 h12 g10 f11 i10 j10 e10 f10 f9 e9";
  const first = ask("review", { position, time: 200 });
  expect(first.moves.some(({ remark }) => remark)).toBe(true);
  ask("outcomes", { position, ...budget });
  expect(ask("review", { position, time: 200 })).toEqual(first);
});

test("a game of over 1,000 moves is answered with the limit", () => {
  const answer = ask("review", { position: "pass ".repeat(1001), ...budget });
  expect(answer).toMatchObject({ moves: [], summary: "too-long", maxMoves: 1000 });
  expect(answer.retryFrom).toHaveLength(1);
});

test.each(LESSONS)("a %s puzzle is solved by its idea, whatever was asked before", (lesson) => {
  const first = ask("puzzle", { lesson, seed: 7 });
  for (let puzzle: Puzzle | null = first; puzzle; ) {
    const cell: string = puzzle.idea.cell;
    const attempt: Attempt = ask("attempt", { lesson, position: puzzle.position, cell, seed: 7 });
    expect(attempt.verdict).toBe("right");
    puzzle = attempt.next;
  }
  ask("hint", { position: first.position, ...budget });
  expect(ask("puzzle", { lesson, seed: 7 })).toEqual(first);
});

const attempt = { ask: "attempt", lesson: "win", position: "a1 b1 a2 b2", cell: "a3", seed: 1 };

test.each([
  [{ ask: "advice" }, '"ask" is not a known question'],
  [{ ask: "hint", position: "a1 b1 a2 b2 a3", ...budget }, '"position" is finished'],
  [{ ask: "hint", position: "a1", time: -1 }, '"time" must be'],
  [{ ask: "outcomes", position: 7, ...budget }, '"position" must be'],
  [{ ask: "review", position: "a1 b2 a1", ...budget }, "move 3 (a1)"],
  [{ ask: "puzzle", lesson: "chess", seed: 1 }, '"lesson" is not'],
  [
    { ask: "puzzle", lesson: "draw", seed: 1, earlier: Array(4).fill({ position: "b2" }) },
    "more than 3 puzzles",
  ],
  [{ ...attempt, cell: "a1" }, '"cell" is not a legal move'],
  [{ ...attempt, cell: "t20" }, '"cell" is not a legal move'],
  [{ ...attempt, position: "b2" }, "not a puzzle"],
  [{ ...attempt, position: "20x20/6" }, "not a puzzle"],
  [{ ask: "rules", level: "wizard" }, '"level" is not'],
  [{ ask: "example", level: "easy", rule: "trap", seed: 1 }, '"rule" is not one of'],
])("a bad question is refused with its cause (%#)", (question, cause) => {
  expect(engine(question)).toEqual({
    error: "bad-request",
    message: expect.stringContaining(cause),
  });
});

test("the longest game on the largest board fits in the module's memory", () => {
  // Pairs of columns, shifted in each row, never make a line.
  const cells: [string[], string[]] = [[], []];
  for (let row = 0; row < 20; row++) {
    for (const [column, letter] of [..."abcdefghijklmnopqrst"].entries()) {
      cells[((column >> 1) + row) % 2]?.push(`${letter}${row + 1}`);
    }
  }
  const moves = cells[0].map((cell, turn) => `pass pass ${cell} ${cells[1][turn]}`);
  const position = `20x20/6 ${"pass ".repeat(200)}${moves.join(" ")}`;
  expect(ask("review", { position, ...budget }).retryFrom).toHaveLength(1001);
});
