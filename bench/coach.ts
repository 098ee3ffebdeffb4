// The coach's figures in WebAssembly: how long puzzles take to make, and hints to find.

import { readFileSync } from "node:fs";
import { LESSONS, type Puzzle, type Questions } from "../web/foundation/core/engine-protocol";
import { loadEngine } from "./programs";

type Answer = Questions["attempt"][0];

const SEEDS = 300;
const HINT_TIME = 1000;

/** Asks the engine module, and records how long each answer took, grouped by name. */
class Stopwatch {
  private readonly times = new Map<string, number[]>();
  private readonly engine: (question: object) => unknown;

  constructor(engine: (question: object) => unknown) {
    this.engine = engine;
  }

  ask<Key extends keyof Questions>(name: string, ask: Key, fields: Questions[Key][0]) {
    const start = performance.now();
    const answer = this.engine({ ask, ...fields }) as Questions[Key][1];
    this.times.set(name, [...(this.times.get(name) ?? []), performance.now() - start]);
    return answer;
  }

  print(): void {
    for (const [name, times] of this.times) {
      times.sort((a, b) => a - b);
      const [median, slowest] = [times[times.length >> 1], times.at(-1)];
      console.log(`${name}: median ${median?.toFixed(1)} ms, slowest ${slowest?.toFixed(0)} ms`);
    }
  }
}

function solvePuzzles(watch: Stopwatch): void {
  for (const lesson of LESSONS) {
    for (let seed = 0; seed < SEEDS; seed++) {
      let puzzle: Puzzle | null = watch.ask(`${lesson} puzzle`, "puzzle", { lesson, seed });
      while (puzzle) {
        const answer: Answer = { lesson, position: puzzle.position, cell: puzzle.idea.cell, seed };
        puzzle = watch.ask(`${lesson} answer`, "attempt", answer).next;
      }
    }
  }
}

/** Three right answers lead to the next rung. */
function climbTheLadder(watch: Stopwatch): void {
  const { rungs } = watch.ask("the first endless puzzle", "endless", { skill: 0, seed: 0 });
  for (let rung = 0; rung < rungs; rung++) {
    for (let seed = 0; seed < SEEDS; seed++) {
      watch.ask(`endless puzzle of rung ${rung + 1}`, "endless", { skill: 3 * rung, seed });
    }
  }
}

function askForHints(watch: Stopwatch, file: string): void {
  const rows = readFileSync(`tests/data/${file}`, "utf8").trimEnd().split("\n");
  const right = rows.filter((row) => {
    const [position = "", value, keeping = ""] = row.split("\t");
    const hint = watch.ask(`hint in ${file}`, "hint", { position, time: HINT_TIME });
    return hint.value === value && keeping.split(" ").includes(hint.cell);
  });
  console.log(`${file}: ${right.length} of ${rows.length} hints are proved and keep the value`);
}

export async function run(): Promise<void> {
  const watch = new Stopwatch(await loadEngine());
  solvePuzzles(watch);
  climbTheLadder(watch);
  askForHints(watch, "all-3x3.tsv");
  askForHints(watch, "solved.tsv");
  watch.print();
}
