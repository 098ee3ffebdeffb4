// Covers: src/cli/convert_command.cpp src/cli/analyse_command.cpp src/cli/main.cpp tests/data/inputs

import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { linesOf, run, scratch } from "./programs";

const input = (name: string): string => `tests/data/inputs/${name}`;
const GAME = "15x15/5 g7 a1 g8 b1 g9 c1 g10 o15";

describe("convert", () => {
  test.each([
    ["joined.txt", GAME],
    ["underscores.txt", GAME],
    ["game.psq", GAME],
    ["game.sgf", GAME],
    ["with-result.txt", `${GAME} g11`],
    ["several-lines.txt", "3x3/3 a1 b2 c3 c1 a3 a2 b3"],
    ["offsets.txt", "15x15/5 h8 i7 f9"],
  ])("reads %s as an argument, by --file, and as UTF-16 on its input", async (name, game) => {
    const board = name === "offsets.txt" ? ["--board", "15x15"] : [];
    const clean = { status: 0, stdout: `${game}\n`, stderr: "" };
    const utf16 = Buffer.from(
      `\ufeff${readFileSync(input(name))}`.replaceAll("\n", "\r\n"),
      "utf16le",
    );
    expect(await run(["convert", input(name), ...board])).toEqual(clean);
    expect(await run(["convert", "--file", input(name), ...board])).toEqual(clean);
    expect(await run(["convert", ...board], utf16)).toEqual(clean);
  });

  test.each(["nine-characters.txt", "picture.txt", "row.csv"])("X wins %s by c1", async (name) => {
    const { stdout } = await run(["convert", input(name)]);
    expect((await run("solve", stdout)).stdout).toMatch(/^win for X, best c1/);
    expect((await run(["solve", input(name)])).stdout).toMatch(/^win for X, best c1/);
  });

  test("what it writes reads back the same", async () => {
    const games = `${GAME}\n6x6/4/o c3 pass d4\nultimate e5 d4\nreverse\n4x3/3 d3\n`;
    expect((await run("convert", (await run("convert --to sgf", games)).stdout)).stdout).toBe(
      games,
    );
    const openings = `15x15/5 h8\n15x15/5 a1\n${GAME}\n`;
    const { stdout } = await run("convert --to POS", openings);
    expect(stdout).toContain("\ng7a1g8b1g9c1g10o15\n");
    expect((await run("convert --board 15x15", stdout)).stdout).toBe(openings);
  });

  test("a record that it cannot read or write is named, and the others go through", async () => {
    const { status, stdout, stderr } = await run(
      "convert --to pos",
      "a1b2\na1a1\n3x3 pass\n\nc3b2",
    );
    expect([status, stdout]).toEqual([1, "a1b2\nc3b2\n"]);
    expect(linesOf(stderr)).toEqual([
      "tictactoe: line 2: move 2 (a1): that cell is taken",
      expect.stringContaining("line 3: pos cannot hold"),
    ]);
  });

  test("it notes a guessed board and other rules, each once", async () => {
    expect(linesOf((await run("convert", "h8i9\ng7h7\n")).stderr)).toEqual([
      expect.stringContaining("line 1 names no board, so it is read on 9x9/5"),
    ]);
    const renju = "(;SZ[15]RU[Renju];B[hh])";
    expect((await run(["convert", renju])).stderr).toContain("judged as freestyle");
    expect((await run("move --time 0", renju)).stderr).toContain("judged as freestyle");
    expect((await run(["convert", input("offsets.txt")])).stderr).toContain("--board 15x15");
  });

  test("a file beyond the limit is refused before it is read", async () => {
    const path = join(scratch({ "huge.sgf": "(;B[hh])" }), "huge.sgf");
    truncateSync(path, 2 ** 34);
    expect(await run(["convert", path])).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("at most 256 MB"),
    });
  });
});

describe("analyse", () => {
  test("gives the best lines first, with proofs, in JSON", async () => {
    const { stdout } = await run("analyse a1 b1 a2 b2 --json --lines 2");
    expect(JSON.parse(stdout)).toMatchObject({
      value: "win",
      depth: expect.any(Number),
      nodes: expect.any(Number),
      lines: [
        { moves: ["a3"], value: "win", chance: 1, marks: 1, shortest: true },
        { moves: expect.arrayContaining(["b3"]), value: "draw", chance: 0.5 },
      ],
    });
  });

  test("gives chances where nothing is proved, by either spelling", async () => {
    const { stdout } = await run("analyze h8 i9 --board 15x15 --time 30 --json");
    const { value, lines } = JSON.parse(stdout);
    expect([value, lines.length]).toEqual(["unknown", 3]);
    for (const { chance, moves } of lines) {
      expect(chance > 0 && chance < 1).toBe(true);
      expect((await run(["convert", "15x15/5 h8 i9", ...moves])).status).toBe(0);
    }
  });

  test("answers each line of its input in words", async () => {
    const { status, stdout } = await run("analyse --lines 1", "b2 b1\na1 b1 a2 b2 a3\nreverse\n");
    expect(status).toBe(1);
    expect(linesOf(stdout)).toEqual([
      expect.stringMatching(/^win for X \(depth 5, \d+ nodes\); wins in 3:( [a-c]\d){5}$/),
      "error",
      expect.stringContaining("; draws: b2 "),
    ]);
  });
});
