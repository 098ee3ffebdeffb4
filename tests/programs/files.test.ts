// Covers: src/cli src/host src/arena/openings.cpp tests/data/inputs
//
// In every command, a file as people save or type it gives the clean result, or a message that
// names the true cause.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { linesOf, Running, run, scratch, tictactoe } from "./programs";

const INPUTS = "tests/data/inputs";

/** Each command that reads a file, up to the file's name. */
const COMMANDS = {
  move: "move --json --seed 1 --file",
  solve: "solve --json --file",
  hint: "hint --json --file",
  review: "review --json --file",
  bench: "bench --json --file",
  arena: "arena hard hard --json --seed 1 --nodes 200 --openings",
};
type Command = keyof typeof COMMANDS;

/** Writes a file from two positions, each won at once. */
type Spelling = (first: string, second: string) => string | Buffer;

async function answer(command: Command, spell: Spelling, ...options: string[]) {
  const value = command === "bench" ? " win" : "";
  const folder = scratch({ games: spell(`a1 a2 b1 b2${value}`, `a1 b1 a2 b2${value}`) });
  const args = [...COMMANDS[command].split(" "), join(folder, "games"), ...options];
  if (command === "arena") args.push("--save", join(folder, "saved"));
  const { status, stdout, stderr } = await run(args);
  const games = command === "arena" && status === 0 ? readFileSync(join(folder, "saved")) : "";
  const result = stdout.replace(/"(\w*ms|slowest_line)":\d+/g, "") + games;
  return { status, result, stderr };
}

const CLEAR: Record<string, Spelling> = {
  "a title": (a, b) => `Puzzles, week 3\n\n${a}\n${b}\n`,
  "a title that names the classic board": (a, b) => `Puzzles on 3x3\n${a}\n${b}\n`,
  "a code fence": (a, b) => `\`\`\`text\n${a}\n${b}\n\`\`\`\n`,
  "Excel's sep= line": (a, b) => `sep=;\r\n${a};\r\n${b};\r\n`,
  "a column of notes": (a, b) => `${a}\tacross\n${b}\t"down,\nthe side"\n`,
  "a column of names in Windows-1252": (a, b) => Buffer.from(`Jüri;${a}\nMärt;${b}\n`, "latin1"),
  headings: (a, b) => `Name,Best,Moves,Board\nGame #1,c1,${a},3x3\n2,a3,"${b}",3x3/3\n`,
  "one move a column": (a, b) => `Moves,,,\n${a}\n${b}\n`.replaceAll(" ", ","),
};

const UNCLEAR: Record<string, [Spelling, string]> = {
  "a game on several numbered lines": [
    (a, b) => `1. ${a}\n3. ${b}\n`,
    "line 2: this starts at move number 3, but each line is read as a whole game; to read a record of several lines, name its file, as in tictactoe review game.txt",
  ],
  "a board on a line of its own": [
    (a, b) => `3x3/3 ${a}\n4x3/4${a.endsWith("win") ? " draw" : ""}\n${b}\n`,
    "line 3: no board is named here, and the one on line 2 does not carry over",
  ],
  "a board in the title": [
    (a) => `Openings for 15x15\n${a}\n`,
    "line 2: no board is named here, and the one on line 1 does not carry over",
  ],
  "no board, and moves beyond 3x3": [
    () => readFileSync(`${INPUTS}/no-board.txt`),
    "move 1 (g7): that cell is off the board; no board is named, so 3x3 was assumed: put one before the moves, as in 15x15/5 h8 i9, or add --board 15x15/5",
  ],
  "a × in Windows-1252": [
    (a) => Buffer.from(`3×3/3 ${a}\n`, "latin1"),
    "line 1: the text is not UTF-8",
  ],
  "a note after a space": [(a) => `a1 then ${a}\n`, "if it belongs to a title or a note, put #"],
  "a # before the moves": [(a) => `Game #1,${a}\n`, "line 1: the # starts a comment"],
  "a move number with no move yet": [(a) => `1. ${a}\n3.\n`, "starts at move number 3"],
  "a number before the board": [(a) => `1. 3x3/3 ${a}\n`, "a board must come first"],
  "a zero-width space": [(a) => `\u200b${a}\n`, "a character outside ASCII"],
  "a Cyrillic letter": [(a) => `${a.replace("a", "\u0430")}\n`, "a character outside ASCII"],
  "a score sheet": [() => "Game,Cross,Nought\n1,a1,b2\n", "which column holds the position"],
  "more columns than headings": [() => "Position,Best\na1 b2,c3,c1\n", "3 columns but 2 headings"],
  "a quote that is never closed": [(a, b) => `"${a}\n${b}\n`, "line 1: a double quote opens here"],
  "headings alone": [() => "Position,Note\n", "there is no position in the file"],
};

describe.each(Object.keys(COMMANDS) as Command[])("%s", (command) => {
  test("gives the clean result for each file that is clear", async () => {
    const clean = await answer(command, (a, b) => `3x3/3 ${a}\n3x3/3 ${b}\n`);
    expect(clean.status).toBe(0);
    for (const [name, spell] of Object.entries(CLEAR)) {
      expect(await answer(command, spell), name).toMatchObject({ status: 0, result: clean.result });
    }
  });

  test("names the cause for each file that is not", async () => {
    for (const [name, [spell, cause]] of Object.entries(UNCLEAR)) {
      expect(await answer(command, spell), name).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(cause),
      });
    }
  });

  test("--board is for the positions that name none", async () => {
    const named = await answer(command, (a, b) => `4x3/3/o ${a}\n4x3/3/o ${b}\n`);
    const mixed = await answer(command, (a, b) => `${a}\n4x3/3/o ${b}\n`, "--board", "4x3/3/o");
    expect(mixed).toMatchObject({ status: 0, result: named.result });
  });
});

test("a reader of lines takes the one-line forms, and judges no part of a longer record", async () => {
  const oneLine = "game.sgf joined.txt nine-characters.txt row.csv underscores.txt with-result.txt";
  for (const name of readdirSync(INPUTS)) {
    const { status, stdout } = await run(["review", "--time", "10", "--file", join(INPUTS, name)]);
    const verdicts = linesOf(stdout).filter((line) => line !== "error");
    // The first line of this file is a whole game, as far as a reader of lines can know.
    const refusal = [1, name === "several-lines.txt" ? 1 : 0];
    expect([status, verdicts.length], name).toEqual(oneLine.includes(name) ? [0, 1] : refusal);
  }
  for (const name of ["game.psq", "picture.txt"]) {
    const { stderr } = await run(["review", "--file", join(INPUTS, name)]);
    expect(stderr).toContain("line 1: this is part of a record of several lines");
  }
});

test("a record of several lines is read whole as an argument", async () => {
  const whole = await run(["review", readFileSync(`${INPUTS}/several-lines.txt`, "utf8")]);
  expect(whole).toEqual(await run("review a1 b2 c3 c1 a3 a2 b3"));
  expect(whole.status).toBe(0);
});

test("a file that is named as an argument is read as whole records", async () => {
  expect(await run(["review", `${INPUTS}/several-lines.txt`])).toEqual(
    await run("review a1 b2 c3 c1 a3 a2 b3"),
  );
  expect((await run(["review", `${INPUTS}/picture.txt`])).stdout).toContain("marks were set up");
  expect(await run("move missing.sgf")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot read missing.sgf"),
  });
});

test("moves with no board are played on --board, and a named board comes first", async () => {
  expect((await run("move h8 i9")).stderr).toContain("3x3 was assumed");
  expect((await run("move h8 i9 --board 15x15 --time 10")).stdout).toMatch(/^[a-o]\d+\n$/);
  expect((await run("move 3x3 a1 a2 b1 b2 --board 15x15")).stdout).toBe("c1\n");

  const saved = join(scratch(), "games");
  await run(
    `arena easy easy --nodes 50 --board 15x15 --openings ${INPUTS}/no-board.txt --save ${saved}`,
  );
  expect(readFileSync(saved, "utf8")).toMatch(/^15x15\/5 g7 h7 g8 /);
});

test("the arena plays no opening whose board is in doubt, however short the match", async () => {
  expect(await run("arena easy easy --games 1 --openings -", "15x15/5\nb2 c3\n")).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("line 2: no board is named here"),
  });
  const { stderr } = await run("arena easy easy --games 1 --openings -", "b2 c3\n");
  expect(stderr).toContain("the openings name no board, so 3x3 was assumed");
});

test("a program on a pipe gets one answer for each line, at once", async () => {
  const mover = new Running(tictactoe, ["move"]);
  expect(await mover.ask("hello\n")).toBe("error");
  expect(await mover.ask('"a1 a2\n')).toBe("error");
  expect(await mover.ask("a1 a2 b1 b2\n")).toBe("c1");
  expect((await mover.finish()).stderr).toContain("if it is a title or a row of headings");
});
