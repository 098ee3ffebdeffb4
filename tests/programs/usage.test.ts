// Covers: src/cli

import { expect, test } from "vitest";
import { run } from "./programs";

test("--version gives the version", async () => {
  expect((await run("--version")).stdout).toMatch(/^tictactoe \d+\.\d+\.\d+\n$/);
});

test.each(["play", "serve", "move", "solve", "arena", "bench"])("%s has help", async (command) => {
  expect((await run("--help")).stdout).toContain(`\n  ${command} `);
  expect(await run([command, "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`tictactoe ${command} [OPTIONS]`),
  });
});

test.each([
  ["slove", "slove"],
  ["--level expert", "expert is not one of playmate, beginner, easy, medium, hard, master"],
  ["--board 5x5", "say how many in a row win"],
  ["--board 6x6/4/o --first x", "--board says that O moves first"],
  ["solve --board h8", "a board is written like"],
  ["move --time 1s", "--time: 1s is not a whole number"],
  ["move --seed=-1", "--seed: -1 is not a whole number"],
  ["move --colour", "--colour"],
  ["move b2 --file games.txt", "excludes"],
  ["solve --file missing.txt", "cannot read missing.txt"],
  ["solve --file tests", "it is a folder"],
  ["serve --port 65536", "from 0 to 65535"],
  ["serve --site tests", "index.html is missing"],
  ["arena easy", "second"],
  ["arena easy README.md", "README.md is neither a level"],
  ["arena easy hard --games 0", "--games: 0"],
  ["arena easy hard --save missing/games.txt", "cannot write missing/games.txt"],
])("`%s` is a usage error that names its cause", async (args, cause) => {
  expect(await run(args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
