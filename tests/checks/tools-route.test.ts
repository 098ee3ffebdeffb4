// How ./run gets its tools, on a machine that has next to none. The package managers are stand-ins
// that note their arguments and fail, so nothing is installed.

import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findProgram } from "../../tools/harness/chromium";
import { linesOf, scratch } from "../programs/programs";

function runWith(programs: string[], env = {}) {
  const standIn = `#!/bin/sh\necho "\${0##*/} $*" > asked\nexit 1`;
  const cwd = scratch(Object.fromEntries(programs.map((name) => [`bin/${name}`, standIn])));
  cpSync("run", join(cwd, "run"));
  cpSync("scripts", join(cwd, "scripts"), { recursive: true });
  const basics = scratch();
  for (const name of ["bash", "dirname", "grep", "head", "mkdir", "uname"]) {
    symlinkSync(`${findProgram(name)}`, join(basics, name));
  }
  const PATH = `${basics}:${cwd}/bin`;
  const { status, stderr } = spawnSync("./run", ["build"], { cwd, env: { PATH, ...env } });
  const read = (name: string) => readFileSync(join(cwd, name), "utf8");
  return { cwd, status, said: linesOf(`${stderr}`), read };
}

test("with no tools at all, one line says what to install", () => {
  const { status, said } = runWith([]);
  expect(status).toBe(1);
  expect(said).toEqual([expect.stringMatching(/^run: install .*pixi.*micromamba.*conda/)]);
});

test.each([
  ["micromamba", "micromamba create"],
  ["conda", "conda create"],
  ["pixi", "pixi exec --channel conda-forge micromamba create"],
])("%s is asked for an environment inside the checkout, from conda-forge alone", (tool, start) => {
  const { cwd, status, said, read } = runWith([tool]);
  expect(read("asked")).toContain(`${start} --yes --prefix ${cwd}/build/env`);
  expect(read("asked")).toContain("--override-channels --channel conda-forge");
  const packages = linesOf(read("build/conda-packages.txt"));
  expect(packages).toContain("nodejs=22");
  expect(
    packages.filter((line) => !/=\d/.test(line)),
    "every version is pinned",
  ).toEqual([]);
  expect([status, said.at(-1)]).toEqual([1, expect.stringContaining("could not be installed")]);
});

test("a wrong TICTACTOE_TOOLS is refused with the choices", () => {
  const { said } = runWith(["conda"], { TICTACTOE_TOOLS: "brew" });
  expect(said).toEqual([expect.stringContaining("only apt, conda or system")]);
});
