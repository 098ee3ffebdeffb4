// Remembers which targets have passed clang-tidy. A result is filed under a hash of all that can
// change it: clang-tidy, its settings, the compiler's flags and every file that the target includes.
// Paths count from the checkout, so all clones on a machine share the results. Failures are not kept.

import { exec } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

/** An entry of compile_commands.json. */
export interface Compilation {
  directory: string;
  command: string;
  file: string;
}

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tictactoe", "tidy");

/** The source and every header that it includes, as the compiler finds them. */
async function filesReadBy({ directory, command }: Compilation): Promise<string[]> {
  const listing = `${command.replace(/ -o \S+ -c /, " ")} -M -MT target`;
  const { stdout } = await promisify(exec)(listing, { cwd: directory, maxBuffer: 1 << 26 });
  // A rule for Make, in which a backslash continues a line or protects a space.
  const [, ...files] = stdout.replaceAll("\\\n", " ").match(/(?:\\ |\S)+/g) ?? [];
  return files.map((file) => resolve(directory, file.replaceAll("\\ ", " ")));
}

async function keyOf(clangTidy: string, compilation: Compilation): Promise<string> {
  const hash = createHash("sha256");
  const add = (text: string) => hash.update(`${text.replaceAll(process.cwd(), "")}\0`);
  add(`${clangTidy} ${statSync(clangTidy).mtimeMs}`);
  add(compilation.command);
  for (const file of [".clang-tidy", ...(await filesReadBy(compilation))]) {
    add(file);
    hash.update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Whether the target passes `check`, which runs only if that is not yet known. */
export async function unlessPassedBefore(
  clangTidy: string,
  compilation: Compilation,
  check: () => Promise<boolean>,
): Promise<boolean> {
  const record = join(CACHE, await keyOf(clangTidy, compilation));
  if (existsSync(record)) return true;
  if (!(await check())) return false;
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(record, "");
  return true;
}
