// Covers: src/cli/move_command.cpp src/cli/solve_command.cpp

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { linesOf, Running, run, scratch, tictactoe } from "./programs";

describe("solve", () => {
  test("agrees with an independent solver on every 3x3 position and move", async () => {
    const rows = linesOf(readFileSync("tests/data/all-3x3.tsv", "utf8")).map((row) =>
      row.split("\t"),
    );
    const { status, stdout } = await run(
      "solve --json --all-moves",
      rows.map(([position]) => position).join("\n"),
    );
    const answers = linesOf(stdout).map((line) => JSON.parse(line));

    expect(status).toBe(0);
    expect(answers).toHaveLength(4520);
    const found = answers.map(({ value, best, moves }, row) => {
      const keeping = Object.keys(moves).filter((cell) => moves[cell] === value);
      expect(keeping).toContain(best);
      return [rows[row]?.[0], value, keeping.join(" ")];
    });
    expect(found).toEqual(rows);
  });

  test("gives every move's value for the side to move", async () => {
    const { stdout } = await run("solve --json --all-moves a1 a2 b1 b2");
    expect(JSON.parse(stdout)).toEqual({
      value: "win",
      best: "c1",
      nodes: expect.any(Number),
      moves: { c1: "win", c2: "draw", a3: "loss", b3: "loss", c3: "loss" },
    });
  });

  test("answers in words without --json", async () => {
    const { stdout } = await run("solve --all-moves a1 a2 b1 b2");
    expect(stdout).toMatch(
      /^win for X, best c1 \(\d+ nodes\); win: c1; draw: c2; loss: a3 b3 c3\n$/,
    );
  });

  test("says unknown when its time runs out, and still offers a move", async () => {
    const { status, stdout } = await run("solve --json --time 30 9x9/5 e5");
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      value: "unknown",
      best: expect.stringMatching(/^(?!e5)[a-i][1-9]$/),
      nodes: expect.any(Number),
    });
  });

  test("moves that lose at once are proved, even if the position cannot be solved in time", async () => {
    const { stdout } = await run(
      "solve --json --all-moves --time 1000 15x15/5 a1 o15 a2 o13 a3 m15 a4",
    );
    const { best, moves } = JSON.parse(stdout);
    expect(best).toBe("a5");
    expect(moves.b1).toBe("loss");
  });
});

describe("move", () => {
  test("takes a position quoted or not, before or after the options", async () => {
    for (const args of [
      ["3x3/3 c3 b2 b3 a3 b1"],
      ["C3,", "b2", "b3", "a3", "b1", "--level", "Master"],
    ]) {
      expect(await run(["move", ...args])).toEqual({ status: 0, stdout: "c1\n", stderr: "" });
    }
  });

  test("answers in JSON, errors too", async () => {
    expect((await run("move --json", "a1 a2 b1 b2\nb2 b2")).stdout).toBe(
      '{"cell":"c1"}\n{"error":"move 2 (b2): that cell is taken"}\n',
    );
  });

  test("a seed repeats the choices, and another seed changes them", async () => {
    const moves = async (seed: string) =>
      (await run(`move --level beginner --seed ${seed}`, "3x3\n".repeat(200))).stdout;
    const first = await moves("10");
    expect(new Set(linesOf(first)).size).toBe(9);
    expect(await moves("010")).toBe(first);
    expect(await moves("11")).not.toBe(first);
  });
});

describe("a file of positions", () => {
  const text = "# Both are won at once\n\n3×3/3 a1 a2 b1 b2 # across\n , \na1 b1 a2 b2";
  const savedAs = {
    "LF, with no final newline": Buffer.from(text),
    "CRLF with a BOM": Buffer.from(`\ufeff${text}\n`.replaceAll("\n", "\r\n")),
    "a spreadsheet's quoted cells": Buffer.from('"# Both"\n""\n"a1 a2 b1 b2"\n"a1";"b1,a2 b2"\n'),
    "lone CR": Buffer.from(text.replaceAll("\n", "\r")),
    "UTF-16LE": Buffer.from(`\ufeff${text}`, "utf16le"),
    "UTF-16BE": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    "UTF-16LE without a BOM, after a blank line": Buffer.from(`\r\n${text}`, "utf16le"),
    "UTF-16BE without a BOM": Buffer.from(text, "utf16le").swap16(),
    "two files joined with cat": Buffer.from("\ufeffa1 a2 b1 b2\r\n\ufeffa1 b1 a2 b2\r\n"),
    "Latin-1, with accents in a comment": Buffer.from("# é\na1 a2 b1 b2\na1 b1 a2 b2", "latin1"),
  };

  test.each(Object.entries(savedAs))("may be saved as %s", async (_, bytes) => {
    const clean = { status: 0, stdout: "c1\na3\n", stderr: "" };
    expect(await run("move", bytes)).toEqual(clean);
    expect(await run(["move", "--file", join(scratch({ games: bytes }), "games")])).toEqual(clean);
  });

  test("a bad line gets its number and cause, and the rest go on", async () => {
    expect(await run("move", "\nb2 b2\na1 a2 b1 b2 c1\na1 a2 b1 b2\n")).toEqual({
      status: 1,
      stdout: "error\nerror\nc1\n",
      stderr:
        "tictactoe: line 2: move 2 (b2): that cell is taken\ntictactoe: line 3: the game is over: X has won\n",
    });
  });

  test("in JSON an error is JSON, whatever bytes caused it", async () => {
    const bytes = Buffer.from("a1 \\\x7f\x1b\na1 \\\xff\x1b", "latin1");
    const { status, stdout } = await run("solve --json", bytes);
    expect(status).toBe(1);
    expect(linesOf(stdout).map((line) => JSON.parse(line))).toEqual([
      { error: "move 2 (\\??): a move is a cell such as b2, or pass" },
      { error: "the text is not UTF-8; save the file as UTF-8" },
    ]);
  });

  test("each answer comes before the next line is sent", async () => {
    const mover = new Running(tictactoe, ["move"]);
    expect(await mover.ask("a1 a2 b1 b2\r")).toBe("c1");
    expect(await mover.ask("a1 b1 a2 b2\n")).toBe("a3");
  });

  test("a line over the limit is refused before it ends, unless it is a comment", async () => {
    const mover = new Running(tictactoe, ["move"]);
    expect(await mover.ask(`#${"x".repeat(40_000)}\n${" ".repeat(40_000)}`)).toBe("error");
    expect(await mover.finish("b2\na1 a2 b1 b2")).toEqual({
      status: 1,
      stdout: "error\nc1\n",
      stderr: "tictactoe: line 2: a line may take at most 32768 bytes\n",
    });
  });
});
