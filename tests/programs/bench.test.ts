// Covers: src/cli/bench_command.cpp

import { join } from "node:path";
import { expect, test } from "vitest";
import { linesOf, run, scratch } from "./programs";

function bench(rows: string, ...options: string[]) {
  return run(["bench", join(scratch({ "rows.tsv": rows }), "rows.tsv"), ...options]);
}

test("bench checks the values and the moves of a positions file", async () => {
  const rows = "3x3/3 a1\tdraw\tb2\r\n\r\n# a comment\r\n3x3/3 a1 b1  Win  a2 b2 a3";
  const { status, stdout } = await bench(rows, "--all-moves", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ rows: 2, right: 2 });
  expect(status).toBe(0);
});

test.each(["a1 b1,win,a2 b2 a3", "a1 b1;win;a2,b2,a3", '"a1 b1","win","a2 b2 a3"'])(
  "bench reads a row that a spreadsheet saved as %s",
  async (row) => {
    expect((await bench(row, "--all-moves")).stdout).toMatch(/^1 of 1 right/);
  },
);

test("bench leaves a winning line in the third column alone", async () => {
  const { status, stdout } = await bench("9x9/5 d5 a1 e5 i1 f5 a9\twin\tc5 b5 g5\n");
  expect(stdout).toMatch(/^1 of 1 right, .* the slowest took \d+ ms \(line 1\)/);
  expect(status).toBe(0);
});

test("bench names each row that is wrong or unreadable, and goes on", async () => {
  const rows = [
    "a1\twin\tb2",
    "a1\tdraw\tb2 c3",
    "a1 a1\tdraw\tb2",
    "a1",
    "a1\tdraw",
    "a1\tdraw\tb2",
  ];
  const { status, stdout, stderr } = await bench(rows.join("\n"), "--all-moves");
  expect(linesOf(stderr).map((line) => line.replace(/.*rows\.tsv, /, ""))).toEqual([
    "line 1: the file says win, the solver draw",
    "line 2: c3 is listed, but the solver says loss",
    "line 3: move 2 (a1): that cell is taken",
    "line 4: win, draw or loss must follow the position",
    "line 5: no moves follow the value",
  ]);
  expect(stdout).toMatch(/^1 of 6 right/);
  expect(status).toBe(1);
});

test("bench does not take the first of reversed columns for the position", async () => {
  const { status, stderr } = await bench("b2\tdraw\t3x3/3 a1\n");
  expect(stderr).toContain("the position and its board must come before");
  expect(status).toBe(1);
});

test("bench refuses an empty file", async () => {
  const { status, stderr } = await bench("");
  expect(stderr).toContain("holds no positions");
  expect(status).toBe(1);
});
