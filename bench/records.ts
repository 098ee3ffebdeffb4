// Whether ten times the games take about ten times as long to read.

import { execFileSync } from "node:child_process";
import { report, timed } from "./report";

const GAME = "15x15/5 h8 i9 h9 h10 g8 i8 i7 j9 f10 j6 k9 f9 e12 d12 g10 g11 e8 f8 g7 g6\n";

function convert(input: string, format: string): string {
  const options = { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 30 } as const;
  return execFileSync("build/bin/tictactoe", ["convert", "--to", format], options);
}

export async function run(): Promise<void> {
  for (const format of ["notation", "pos", "sgf"]) {
    const record = convert(GAME, format);
    const timeOf = (games: number): number =>
      timed(() => convert(record.repeat(games), "notation"))[1];
    const [few, many] = [timeOf(10_000), timeOf(100_000)];
    const what = `${format}: 100,000 games in ${many.toFixed(0)} ms, against 10,000`;
    report(what, `${(many / few).toFixed(1)} times`, "at most 13", many <= 13 * few);
  }
}
