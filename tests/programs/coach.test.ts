// Covers: src/cli/hint_command.cpp src/cli/review_command.cpp

import { describe, expect, test } from "vitest";
import { linesOf, run } from "./programs";

async function answerTo(args: string): Promise<unknown> {
  const { status, stdout } = await run(args);
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

describe("hint", () => {
  test("gives the cell, the value, the reason and the lines that show it", async () => {
    expect(await answerTo("hint --json a1 b2 a2")).toEqual({
      cell: "a3",
      value: "draw",
      reason: "block",
      lines: [["a1", "a2", "a3"]],
      rows: [{ mark: "x", cells: ["a1", "a2", "a3"] }],
      message: "block",
      drawing: [{ mark: "x", cells: ["a1", "a2", "a3"] }],
    });
  });

  test("answers in words without --json", async () => {
    const { stdout } = await run("hint", "a1 b1 b2 c3\n3x3/3\n");
    expect(linesOf(stdout)).toEqual([
      "a3 makes a fork (a1 a2 a3, c1 b2 a3); win for X",
      "b2 is a good cell; draw for X",
    ]);
  });

  test("names both ways in a lost position, and calls a guess a guess", async () => {
    const { stdout } = await run("hint --time 20", "b2 b1 a1 c3 a3\n15x15 h8\n");
    expect(linesOf(stdout)).toEqual([
      "c1 blocks only one of two ways to win (c1 b2 a3, a1 a2 a3); loss for O",
      expect.stringMatching(/is a guess; nothing is proved$/),
    ]);
  });

  test("takes a win with no time at all, and admits when nothing is proved", async () => {
    const win = await answerTo("hint --json --time 0 15x15 a1 a2 b1 b2 c1 c2 d1 d2");
    expect(win).toMatchObject({ cell: "e1", value: "win", reason: "win" });
    expect(await answerTo("hint --json --time 20 15x15 h8")).toMatchObject({ value: "unknown" });
  });

  test("refuses a finished game and goes on", async () => {
    const { status, stdout, stderr } = await run("hint", "a1 b1 a2 b2 a3\na1 b1 a2 b2\n");
    expect(linesOf(stdout)).toEqual(["error", "a3 wins (a1 a2 a3); win for X"]);
    expect(stderr).toContain("line 1");
    expect(status).toBe(1);
  });
});

describe("review", () => {
  test("gives the values for whoever moved, and a better move only after a mistake", async () => {
    const hint = expect.objectContaining({ cell: "b2" });
    expect(await answerTo("review --json a1 b1 pass")).toEqual({
      moves: [
        { cell: "a1", before: "draw", after: "draw", mark: "x" },
        {
          cell: "b1",
          before: "draw",
          after: "loss",
          better: "b2",
          mark: "o",
          hint,
          remark: "slip",
        },
        {
          cell: "pass",
          before: "win",
          after: "draw",
          better: "b2",
          mark: "x",
          hint,
          remark: "let-win-go",
        },
      ],
      turned: 2,
      decisive: { move: 3, better: "b2" },
      summary: "remarks",
    });
  });

  test("names the decisive move, and whose it was", async () => {
    const game = "a1 b1 c1 b2 a2 b3";
    expect(await answerTo(`review --json ${game}`)).toMatchObject({
      turned: 2,
      decisive: { move: 5, better: "b3" },
    });
    expect((await run(`review ${game}`)).stdout).toMatch(/; move 5 \(X a2\) was decisive\n$/);
  });

  test.each([
    [
      "6x6/4/o c3 a1 c4 f1 c2 f6 c5",
      /^the first player can force a win here; move 4 \(X f1\) shortened/,
    ],
    ["6x6/4 c3 a1 c4 f1 c2 f6 d3 a6 c5", /move 7 \(X d3\) missed a win in one/],
    [
      "15x15/5 h8 a1 c12 b1 e13 c1 m3 d1 n9 o15",
      /move 10 \(O o15\) missed a win in one, better e1/,
    ],
  ])("says what is proved of %s", async (game, words) => {
    expect((await run(`review --time 100 ${game}`)).stdout).toMatch(words);
  });

  test("takes finished, unfinished and empty games", async () => {
    const { status, stdout } = await run("review", "a1 b1 b2 c3 a2 a3 c2\nb2 a1\n3x3/3\n");
    expect(linesOf(stdout)).toEqual([
      "move 2 (O b1) turned a draw into a loss, better b2",
      "no mistakes",
      "no mistakes",
    ]);
    expect(status).toBe(0);
  });

  test("says that it is an estimate where nothing is proved", async () => {
    expect(await answerTo("review --json --time 20 15x15 h8")).toEqual({
      moves: [{ cell: "h8", before: "unknown", after: "unknown", estimate: true, mark: "x" }],
      summary: "none-found",
    });
    expect((await run("review --time 20 15x15 h8")).stdout).toContain("an estimate");
  });

  test.each([
    ["a1 b2 a1", "move 3 (a1)"],
    ["a1 d4", "move 2 (d4)"],
    ["6x6/4 c3 d4 c", "move 3 (c)"],
    ["a1 b1 a2 b2 a3 c3", "move 6 (c3)"],
  ])("names the move at fault in %s, and goes on to the next game", async (game, fault) => {
    const { status, stdout, stderr } = await run("review --json", `b2\n${game}\na1\n`);
    expect(linesOf(stdout).map((line) => JSON.parse(line))).toMatchObject([
      { moves: [{ cell: "b2" }] },
      { error: expect.stringContaining(fault) },
      { moves: [{ cell: "a1" }] },
    ]);
    expect(stderr).toContain(`line 2: ${fault}`);
    expect(status).toBe(1);
  });
});

test("review takes a game of 1,000 moves, and refuses a longer one", async () => {
  const { stdout, stderr } = await run(
    "review",
    `${"pass ".repeat(1000)}\n${"pass ".repeat(1001)}`,
  );
  expect(stdout).toBe("no mistakes\nerror\n");
  expect(stderr).toBe("tictactoe: line 2: a game to review may have at most 1000 moves\n");
});
