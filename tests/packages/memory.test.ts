// Covers: src/host/memory_limit.cpp src/cli/solve_command.cpp src/cli/move_command.cpp src/cli/arena_command.cpp src/arena/openings.cpp
//
// These need the optimised program: the sanitizers cannot start under a memory limit.

import { expect, test } from "vitest";
import { linesOf, Running } from "../programs/programs";

/** Starts `tictactoe` as under `ulimit -v`. */
function limitedTo(kilobytes: number, args: string): Running {
  const limit = `--as=${kilobytes * 1024}`;
  return new Running("prlimit", [limit, "build/bin/tictactoe", ...args.split(" ")]);
}

test("with little memory, solve says unknown and goes on to the next line", async () => {
  const solver = limitedTo(100_000, "solve --json --time 2000");
  const { status, stdout } = await solver.finish("9x9/5 e5\na1 a2 b1 b2\n");
  expect(linesOf(stdout).map((line) => JSON.parse(line).value)).toEqual(["unknown", "win"]);
  expect(status).toBe(0);
});

test.each(["move", "hint", "review"])("with little memory, %s answers", async (command) => {
  const outcome = await limitedTo(50_000, `${command} --time 300`).finish("15x15 h8 h9 j10 g7\n");
  expect(outcome).toMatchObject({ status: 0, stderr: "" });
});

test("with little memory, the arena starts a match of 600,000 openings", async () => {
  const match = limitedTo(100_000, "arena easy easy --nodes 50 --openings -");
  const progress = new Promise((resolve) => match.child.stderr.once("data", resolve));
  match.child.stdin.end("15x15/5 h8 h9 j10 g7\n".repeat(600_000));
  expect(await progress).toMatch(/^1\/1200000 /);
});
