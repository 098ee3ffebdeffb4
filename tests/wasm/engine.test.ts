// Covers: src/wasm/engine_module.cpp
//
// The engine behaves the same in WebAssembly as natively.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { instantiate } from "../../web/foundation/core/module";

function tictactoe(...args: string[]): string {
  return execFileSync("build/bin/tictactoe", args, { encoding: "utf8" }).trim();
}

function loadEngine(name = "engine-simd") {
  return instantiate<(question: object) => object>(readFileSync(`build/wasm/${name}.wasm`));
}

// The workload includes whole games at every level, on seeds and node budgets.
test("the bench visits the same number of nodes and gives the same answers", async () => {
  const ask = await loadEngine();
  const native: { nodes: number; tasks: { answer: string }[] } = JSON.parse(
    tictactoe("bench", "--json"),
  );
  expect(native.nodes).toBeGreaterThan(100_000);
  expect(ask({ ask: "bench" })).toMatchObject({
    nodes: native.nodes,
    tasks: native.tasks.map(({ answer }) => ({ answer })),
  });
});

const classic = ["3x3/3", "3x3/3 b2", "3x3/3 b2 pass a1"];
const games = ["vanishing a1 b1 c2 b2 b3 a3", "reverse b2", "ultimate e5 d4 b2"];
const larger = ["6x6/4", "6x6/4/o a1 c3", "9x9/5 e5 d4 f4", "15x15/5 h8 i7 pass g6", "20x7/6 j4"];

// None of these choices runs into the clock.
test.each([
  { level: "beginner", positions: [...games, ...classic, ...larger] },
  { level: "easy", positions: [...classic, ...larger] },
  { level: "medium", positions: [...classic, ...larger] },
  { level: "hard", positions: [...games, ...classic, ...larger] },
  { level: "master", positions: [...classic, "5x5/4 c3", "6x6/4", "15x15/5"] },
])("a seed gives $level the same moves", async ({ level, positions }) => {
  const time = 60_000;
  for (const position of positions) {
    for (const seed of [1, 2, 2 ** 32 - 1]) {
      // Master remembers its searches, so each question gets a new engine on both sides.
      const ask = await loadEngine();
      const options = ["--level", level, "--seed", `${seed}`, "--time", `${time}`];
      expect(ask({ ask: "move", position, level, seed, time }), `${position}, ${seed}`).toEqual({
        cell: tictactoe("move", position, ...options),
      });
    }
  }
});

test("a hint and a review are the same JSON in the page as on the command line", async () => {
  const ask = await loadEngine();
  const position = "a1 b1 b2 c3";
  const hint = JSON.parse(tictactoe("hint", position, "--json"));
  expect(ask({ ask: "hint", position, time: 0 })).toEqual(hint);
  for (const game of [position, "9x9/5 d6 e5 f6 e4 f5 e3 g7 d5 f4 e6 e7 e2"]) {
    expect(ask({ ask: "review", position: game, time: 100 })).toEqual({
      ...JSON.parse(tictactoe("review", game, "--json", "--time", "100")),
      chances: [],
      showsWhy: expect.any(Array),
      retryFrom: expect.any(Array),
    });
  }
});

test.each(["engine", "engine-simd"])(
  "%s.wasm searches Ultimate as the program does",
  async (name) => {
    const position =
      "ultimate e5 d6 a9 c9 i9 g7 a1 b3 e9 e7 e1 e3 d9 c7 i1 h3 f9 i8 i6 g8 a6 b7 d3";
    const ask = await loadEngine(name);
    expect(ask({ ask: "review", position, time: 200 })).toMatchObject(
      JSON.parse(tictactoe("review", position, "--json", "--time", "200")),
    );
  },
);
