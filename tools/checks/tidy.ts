// Runs clang-tidy once for each CMake target, on the target's sources joined into one file.
//
// Nearly all of clang-tidy's time goes on library headers, which this way it reads once a target
// and not once a source. The sources are copied in, not included as in a unity build, because
// several checks (unused `using`, internal linkage, unused constants) look only at the main file.
// A target that has passed is skipped until something that it reads changes (tidy-cache.ts).
//
//     tidy.ts CLANG_TIDY [PATH...]

import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { relative, resolve } from "node:path";
import { type Compilation, unlessPassedBefore } from "./tidy-cache";

interface JoinedTarget extends Compilation {
  /** The `source:line` of each line of the joined file. */
  origins: string[];
}

const JOINED = resolve("build/tidy/joined");

function compilationsOf(preset: string): Compilation[] {
  return JSON.parse(readFileSync(`build/${preset}/compile_commands.json`, "utf8"));
}

function byTarget(compilations: Compilation[]): Map<string, Compilation[]> {
  const targets = new Map<string, Compilation[]>();
  for (const compilation of compilations) {
    const name = /CMakeFiles\/([^/]+)\.dir\//.exec(compilation.command)?.[1];
    if (!name) throw new Error(`No target compiles ${compilation.file}.`);
    targets.set(name, [...(targets.get(name) ?? []), compilation]);
  }
  return targets;
}

function join(name: string, compilations: Compilation[]): JoinedTarget {
  const lines: string[] = [];
  const origins: string[] = [];
  for (const { file } of compilations) {
    // A macro directive makes readability-duplicate-include start afresh.
    const source = ["#undef NEXT_SOURCE", ...readFileSync(file, "utf8").split("\n")];
    lines.push(...source);
    origins.push(...source.map((_, line) => `${relative(".", file)}:${line}`));
  }
  const file = `${JOINED}/${name}.cpp`;
  writeFileSync(file, lines.join("\n"));
  const [first] = compilations as [Compilation];
  return { ...first, command: first.command.replace(first.file, file), file, origins };
}

/** Prints the findings, at their places in the real sources, and says whether there were none. */
function check(clangTidy: string, { file, origins }: JoinedTarget): Promise<boolean> {
  const args = ["--quiet", "--config-file=.clang-tidy", "-p", JOINED, file];
  return new Promise((done) => {
    execFile(clangTidy, args, { maxBuffer: 1 << 28 }, (error, findings, remarks) => {
      const [before, ...places] = findings.split(`${file}:`);
      const placed = places.map((text) => text.replace(/^\d+/, (line) => `${origins[+line - 1]}`));
      process.stdout.write(before + placed.join(""));
      if (error && !findings) process.stderr.write(remarks || error.message);
      done(!error);
    });
  });
}

const [clangTidy = "", ...paths] = process.argv.slice(2);
const isAskedFor = ({ file }: Compilation) =>
  paths.length === 0 || paths.some((path) => file.startsWith(resolve(path)));
const wasmOnly = compilationsOf("wasm").filter(({ file }) => file.startsWith(resolve("src/wasm")));
const sources = [...compilationsOf("tidy"), ...wasmOnly].filter(isAskedFor);
if (sources.length === 0) {
  console.error(`No C++ source is in ${paths.join(" or ")}.`);
  process.exit(2);
}

mkdirSync(JOINED, { recursive: true });
const targets = [...byTarget(sources)].map(([name, compilations]) => join(name, compilations));
writeFileSync(
  `${JOINED}/compile_commands.json`,
  JSON.stringify(targets, ["directory", "command", "file"]),
);

// The longest first, so that no core waits for one late target.
targets.sort((a, b) => a.origins.length - b.origins.length);
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (targets.length > 0) {
      const target = targets.pop() as JoinedTarget;
      const passed = await unlessPassedBefore(clangTidy, target, () => check(clangTidy, target));
      if (!passed) process.exitCode = 1;
    }
  }),
);
