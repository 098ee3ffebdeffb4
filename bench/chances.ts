// Whether a chance of 70% scores 70%. The engine plays itself from random openings, always the
// first move of its analysis, and every chance that it gave is compared with the game's result.

import type { Analysis } from "../web/foundation/core/engine-protocol";
import { arenaGames, loadEngine } from "./programs";
import { report } from "./report";

const GAMES = { "15x15/5": 1000, "9x9/5": 200, ultimate: 200 };
const OPENING_MOVES = 4;
const NODES = 4000;

type Engine = (question: object) => Partial<Analysis>;

/** From 0 to 100, for the side that was to move. */
interface Forecast {
  chance: number;
  score: number;
}

function openingsOn(board: string, count: number): string[] {
  const options = `--board ${board} --games ${2 * count} --random-moves ${OPENING_MOVES} --seed 1`;
  return arenaGames(`beginner beginner ${options} --nodes 1`)
    .filter((_, game) => game % 2 === 0)
    .map((game) => game.split(" ", 1 + OPENING_MOVES).join(" "));
}

/** The game stops at the first proof, whose value is its result. */
function playFrom(opening: string, engine: Engine): Forecast[] {
  const chances: number[] = [];
  for (let position = opening; ; ) {
    const best = engine({ ask: "analyse", position, lines: 1, nodes: NODES }).lines?.[0];
    if (!best) throw new Error(`No line for ${position}`);
    if (best.value !== "unknown") {
      const result = { loss: 0, draw: 50, win: 100 }[best.value];
      const scoreAt = (ply: number): number => ((chances.length - ply) % 2 ? 100 - result : result);
      return chances.map((chance, ply) => ({ chance, score: scoreAt(ply) }));
    }
    chances.push(100 * best.chance);
    position += ` ${best.moves[0]}`;
  }
}

function compare(board: string, forecasts: Forecast[]): void {
  for (let from = 0; from < 100; from += 10) {
    const within = forecasts.filter(({ chance }) => chance >= from && chance < from + 10);
    if (within.length === 0) continue;
    const mean = (key: keyof Forecast): number =>
      within.reduce((sum, forecast) => sum + forecast[key], 0) / within.length;
    const [said, scored] = [mean("chance"), mean("score")];
    const what = `${board}, ${within.length} chances of ${said.toFixed(1)}% on average scored`;
    report(what, `${scored.toFixed(1)}%`, "within 10 points", Math.abs(said - scored) <= 10);
  }
}

export async function run(): Promise<void> {
  const engine: Engine = await loadEngine();
  for (const [board, count] of Object.entries(GAMES)) {
    compare(
      board,
      openingsOn(board, count).flatMap((opening) => playFrom(opening, engine)),
    );
  }
}
