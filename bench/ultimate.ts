// The figures of Ultimate, Vanishing and Reverse: speed in WebAssembly, and the levels.

import { readFileSync } from "node:fs";
import { instantiate } from "../web/foundation/core/module";
import { report } from "./browser";
import { measureLevels, tictactoe, timed } from "./engine";

/** A review does the same work, node for node, on the command line and in the page. */
const GAME = "ultimate e5 d6 a9 c9 i9 g7 a1 b3 e9 e7 e1 e3 d9 c7 i1 h3 f9 i8 i6 g8 a6 b7 d3 a8";
const TIME = 4000;

function loadEngine(name: string): Promise<(question: object) => unknown> {
  return instantiate(readFileSync(`build/wasm/${name}.wasm`));
}

function bestOfThree(work: () => unknown): number {
  return Math.min(...Array.from({ length: 3 }, () => timed(work)[1]));
}

async function measureSpeed(): Promise<void> {
  const native = bestOfThree(() => tictactoe(["review", GAME, "--time", `${TIME}`]));
  for (const name of ["engine-simd", "engine"]) {
    const engine = await loadEngine(name);
    const ms = bestOfThree(() => engine({ ask: "review", position: GAME, time: TIME }));
    const figure = `${ms.toFixed(0)} ms, ${(ms / native).toFixed(2)} times native`;
    if (name === "engine") console.log(`${name}.wasm: ${figure}`);
    else report(`${name}.wasm`, figure, "at most 1.5", ms <= 1.5 * native);
  }
}

export async function run(): Promise<void> {
  await measureSpeed();
  for (const board of ["ultimate", "vanishing", "reverse"]) measureLevels(board);
}
