// Covers: src/library examples/library cmake CMakeLists.txt
//
// An outside project builds the example each way, with each compiler, and with no other library.

import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { findProgram } from "../../tools/harness/chromium";
import { scratch } from "../programs/programs";
import { output, unpackTarball } from "./built";

const GCC = findProgram("g++");
const CLANG = findProgram("clang++-19", "clang++");
const MANUAL = readFileSync("docs/library.md", "utf8");
const EXAMPLE = readFileSync("examples/library/CMakeLists.txt", "utf8");
const FIND = "find_package(tictactoe REQUIRED)";

/** Names and warnings that a user's project may well have, and a shared library. */
const OWN_PARTS = `
  foreach(name rules match engine coach core)
    add_custom_target(\${name})
  endforeach()
  target_include_directories(example PRIVATE own)
  target_compile_options(example PRIVATE -Wall -Wextra -Werror)
  add_library(plugin SHARED main.cpp)
  target_link_libraries(plugin PRIVATE tictactoe::core)`;

async function expectExampleToRun(getting: string, options: string[]): Promise<string> {
  const cwd = scratch({
    "CMakeLists.txt": EXAMPLE.replace(FIND, getting) + OWN_PARTS,
    "main.cpp": readFileSync("examples/library/main.cpp"),
    "own/rules/board.hpp": "#error This is the user's own.",
  });
  const cmake = (...args: string[]) => promisify(execFile)("cmake", args, { cwd });
  const findNothing = ["INCLUDE", "LIBRARY"].map((k) => `-DCMAKE_FIND_ROOT_PATH_MODE_${k}=ONLY`);
  await cmake("-Bbuild", "-GNinja", `-DCMAKE_FIND_ROOT_PATH=${cwd}`, ...findNothing, ...options);
  await cmake("--build", "build");
  const shown = output(cwd, "build/example");
  expect(shown).toMatch(/^win for X: a3 \(fork\)\n3x3\/3 a1 b1 b2 c3 \w\w \w\w \w\w\n$/);
  expect(MANUAL).toContain(shown);
  return cwd;
}

/** The working tree's sources as a repository, so that uncommitted edits are tested too. */
function repositoryUrl(): string {
  const folder = scratch();
  for (const part of ["CMakeLists.txt", "cmake", "src"]) {
    cpSync(part, join(folder, part), { recursive: true });
  }
  output(folder, "git", "init", "--quiet", "--initial-branch=main");
  output(folder, "git", "add", ".");
  output(folder, "git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "Sources");
  return `file://${folder}`;
}

test.each([GCC, CLANG])("find_package finds it in the tarball, with %s", async (compiler) => {
  const prefix = `-DCMAKE_PREFIX_PATH=${unpackTarball()}`;
  await expectExampleToRun(FIND, [prefix, `-DCMAKE_CXX_COMPILER=${compiler}`]);
});

test.each([GCC, CLANG])(
  "FetchContent builds it as the manual says, with %s",
  async (compiler) => {
    const fetching = /include\(FetchContent\).*MakeAvailable\(tictactoe\)/s.exec(MANUAL)?.[0] ?? "";
    // Unoptimised and in few pieces, it builds in a quarter of the time.
    const quickly = ["-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_BUILD_TYPE=Debug"];
    const options = [...quickly, `-DCMAKE_CXX_COMPILER=${compiler}`];
    const project = await expectExampleToRun(
      fetching.replace(" URL ", ` ${repositoryUrl()} `),
      options,
    );
    const installed = output(project, "cmake", "--install", "build", "--prefix", "installed");
    expect(installed).not.toContain("Installing");
  },
  300_000,
);

test("one header is installed, and it holds only what is promised", () => {
  const folder = join(unpackTarball(), "include");
  expect(readdirSync(folder, { recursive: true })).toEqual([
    "tictactoe",
    "tictactoe/tictactoe.hpp",
  ]);
  const header = readFileSync(join(folder, "tictactoe/tictactoe.hpp"), "utf8");
  expect(header.match(/(?<=^\/\/ ---- ).*(?=\.hpp)/gm)?.sort()).toEqual([
    ...["coach/hint", "coach/reasons"],
    ...["engine/budget", "engine/roboto", "engine/solver/solver", "engine/value"],
    "library/tictactoe",
    ...["challenge", "match", "pending", "settings", "step", "view"].map((name) => `match/${name}`),
    ...["board", "level", "line", "mark", "notation", "position", "random", "result", "rules"]
      .concat("shape", "time", "variants/ultimate")
      .map((name) => `rules/${name}`),
  ]);
});
