// The packages that `./run package` has left.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratch } from "../programs/programs";

export const version = /project\(tictactoe VERSION (\S+)/.exec(
  readFileSync("CMakeLists.txt", "utf8"),
)?.[1];

export function output(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8" });
}

/** Unpacks the tarball beside these files, and gives its prefix. */
export function unpackTarball(files: Record<string, string> = {}): string {
  const folder = scratch(files);
  output(folder, "tar", "xf", resolve(`build/packages/tictactoe-${version}.tar.gz`));
  return join(folder, `tictactoe-${version}`);
}
