// The figures of Ultimate, Vanishing and Reverse: speed in WebAssembly, and the levels.

import type { Ask } from "../web/foundation/core/module";
import { measureLevels } from "./engine";
import { loadEngine, tictactoe } from "./programs";
import { report, timed } from "./report";

/** A review does the same work, node for node, on the command line and in the page. */
const GAME = "ultimate e5 d6 a9 c9 i9 g7 a1 b3 e9 e7 e1 e3 d9 c7 i1 h3 f9 i8 i6 g8 a6 b7 d3 a8";
const TIME = 4000;

function bestOfThree(work: () => unknown): number {
  return Math.min(...Array.from({ length: 3 }, () => timed(work)[1]));
}

async function measureSpeed(): Promise<void> {
  const native = bestOfThree(() => tictactoe(["review", GAME, "--time", `${TIME}`]));
  for (const name of ["engine-simd", "engine"]) {
    const engine = await loadEngine<Ask<object>>(name);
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
