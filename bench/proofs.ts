// How soon the analysis proves known wins, in WebAssembly and in slices as the page asks.
// FORCED_WINS is the path of a file with a won position at the start of each line, up to a tab.

import { readFileSync } from "node:fs";
import type { Analysis } from "../web/foundation/core/engine-protocol";
import { loadEngine } from "./programs";
import { report } from "./report";

const [FIRST_SLICE, SLICE] = [50, 100];
const PATIENCE = 5000;

function timeToProve(position: string, engine: (question: object) => Analysis): number {
  const start = performance.now();
  for (let time = FIRST_SLICE; performance.now() - start < PATIENCE; time = SLICE) {
    const [best] = engine({ ask: "analyse", position, lines: 3, time }).lines;
    if (best?.value === "win" && best.marks !== undefined) return performance.now() - start;
  }
  return Number.POSITIVE_INFINITY;
}

export async function run(): Promise<void> {
  const { FORCED_WINS: path } = process.env;
  if (!path) return console.log("Left out, because FORCED_WINS names no file of won positions.");
  const engine: (question: object) => Analysis = await loadEngine();
  const positions = readFileSync(path, "utf8").match(/^[^\t\n]+/gm) ?? [];
  const times = positions.map((position) => timeToProve(position, engine));
  const [quick, slowest] = [times.filter((ms) => ms <= 500).length, Math.max(...times)];
  report(
    "Wins proved within half a second",
    `${quick}`,
    `all ${times.length}`,
    quick === times.length,
  );
  console.log(`The slowest took ${slowest.toFixed(0)} ms: ${positions[times.indexOf(slowest)]}`);
}
