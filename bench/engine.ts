// The engine's figures: its speed in WebAssembly, Master's exactness there, and the levels' strength.

import { readFileSync } from "node:fs";
import { instantiate } from "../web/foundation/core/module";
import { tictactoe } from "./programs";
import { timed } from "./report";

/** A finished position gets no cell. */
type Engine = (question: object) => { cell?: string; nodes: number; ms: number };

const MOVE_TIME = 1000;
const GAMES = 30;

async function measureModule(bytes: BufferSource): Promise<void> {
  for (const position of ["3x3/3", "15x15/5 h8", "20x20/6 j10"]) {
    const engine: Engine = await instantiate(bytes);
    const [, ms] = timed(() =>
      engine({ ask: "move", position, level: "master", seed: 1, nodes: 1 }),
    );
    console.log(`first move on ${position}, tables included: ${ms.toFixed(0)} ms`);
  }

  const engine: Engine = await instantiate(bytes);
  const rounds = Array.from({ length: 5 }, () => ({
    native: JSON.parse(tictactoe(["bench", "--json"])).ms as number,
    wasm: engine({ ask: "bench" }),
  }));
  const native = Math.min(...rounds.map((round) => round.native));
  const wasm = Math.min(...rounds.map((round) => round.wasm.ms));
  console.log(
    `bench, ${rounds[0]?.wasm.nodes} nodes, best of 5: native ${native} ms, ` +
      `WebAssembly ${wasm} ms (${(wasm / native).toFixed(2)} times)`,
  );
}

interface Turn {
  before: string;
  after: string;
  ms: number;
}

/** Master's turns in one game, except one that ends the game, which cannot be a mistake. */
function playGame(master: Engine, rival: Engine, board: string, seed: number): Turn[] {
  const rivalLevel = ["beginner", "hard", "master"][seed % 3];
  const masterStarts = board === "6x6/4" || seed % 2 === 0;
  const turns: Turn[] = [];
  let last: Turn | undefined;
  for (let position = board, isMasters = masterStarts; ; isMasters = !isMasters) {
    const [engine, level] = isMasters ? [master, "master"] : [rival, rivalLevel];
    const question = { ask: "move", position, level, seed: seed * 1000 + turns.length };
    const [{ cell }, ms] = timed(() => engine({ ...question, time: MOVE_TIME }));
    if (!cell) return turns;
    if (last) turns.push(last);
    last = isMasters ? { before: position, after: `${position} ${cell}`, ms } : undefined;
    position += ` ${cell}`;
  }
}

/** For the side to move: 1 for a win, 0 for a draw, -1 for a loss, NaN if it is not proved. */
function valuesOf(positions: string[]): number[] {
  const numbers: Record<string, number> = { win: 1, draw: 0, loss: -1 };
  const answers = tictactoe(["solve", "--json"], positions.join("\n")).trim().split("\n");
  return answers.map((answer) => numbers[JSON.parse(answer).value] ?? Number.NaN);
}

/** Master plays in WebAssembly, and the native solver judges each of its moves. */
async function measureMaster(bytes: BufferSource, board: string): Promise<void> {
  const turns: Turn[] = [];
  for (let seed = 0; seed < GAMES; seed++) {
    turns.push(...playGame(await instantiate(bytes), await instantiate(bytes), board, seed));
  }
  const before = valuesOf(turns.map((turn) => turn.before));
  const after = valuesOf(turns.map((turn) => turn.after));
  const mistakes = turns.filter((_, i) => Number(before[i]) + Number(after[i]) !== 0);
  const slowest = Math.max(...turns.map((turn) => turn.ms));
  console.log(
    `Master on ${board}: ${mistakes.length} of ${turns.length} moves in ${GAMES} games gave up ` +
      `a win or a draw; the slowest took ${slowest.toFixed(0)} ms`,
  );
  for (const mistake of mistakes) console.log(`  ${mistake.after}`);
  if (mistakes.length > 0) process.exitCode = 1;
}

export function measureLevels(board: string): void {
  const levels = ["beginner", "easy", "medium", "hard", "master"];
  const scores = levels.slice(1).map((level, below) => {
    const options = `--board ${board} --games 200 --nodes 50000 --seed 1 --json`;
    const result = JSON.parse(tictactoe(`arena ${level} ${levels[below]} ${options}`.split(" ")));
    return `${level} ${(100 * result.score).toFixed(1)}%`;
  });
  console.log(`against the level below on ${board}: ${scores.join(", ")}`);
}

export async function run(): Promise<void> {
  const bytes = readFileSync("build/wasm/engine-simd.wasm");
  await measureModule(bytes);
  for (const board of ["4x4/4", "5x5/4", "6x6/5", "6x6/4"]) await measureMaster(bytes, board);
  for (const board of ["6x6/4", "9x9/5", "15x15/5"]) measureLevels(board);
}
