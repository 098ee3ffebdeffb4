// The built command line and engine, as the benchmarks call them.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { type Ask, instantiate } from "../web/foundation/core/module";

export function tictactoe(args: string[], input = ""): string {
  return execFileSync("build/bin/tictactoe", args, { input, encoding: "utf8", stdio: "pipe" });
}

/** The games that `arena` plays with these arguments, in notation. */
export function arenaGames(args: string): string[] {
  const file = "build/bench-games.txt";
  tictactoe(["arena", ...args.split(" "), "--save", file]);
  return readFileSync(file, "utf8").match(/^[^#\n]+(?= {2}#)/gm) ?? [];
}

export function loadEngine<Engine extends Ask>(name = "engine-simd"): Promise<Engine> {
  return instantiate(readFileSync(`build/wasm/${name}.wasm`));
}
