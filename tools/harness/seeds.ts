import { createHash } from "node:crypto";

/** A whole number below `count`. */
export type RandomBelow = (count: number) => number;

export function seededRandom(seed: string): RandomBelow {
  let draws = 0;
  return (count) =>
    createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() % count;
}

/**
 * The seeds of a property test: `count` of them from 0, unless the environment's TICTACTOE_RUNS
 * gives another count, or its TICTACTOE_SEED another start.
 */
export function testSeeds(count: number): number[] {
  const { TICTACTOE_RUNS = count, TICTACTOE_SEED = 0 } = process.env;
  return Array.from({ length: Number(TICTACTOE_RUNS) }, (_, run) => Number(TICTACTOE_SEED) + run);
}
