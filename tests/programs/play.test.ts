// Covers: src/cli/play_command.cpp

import { expect, test } from "vitest";
import { Running, run, tictactoe } from "./programs";

async function play(args: string, typed: string): Promise<string> {
  const { status, stdout, stderr } = await run(args, typed.replaceAll(" ", "\n"));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

test("with no command it plays, and the end of input ends it", async () => {
  const { status, stdout } = await run([], "b2\n");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Roboto \(medium\).*Roboto plays [a-c][1-3]\..*Thanks for playing/s);
});

test("a win shows its line and counts, even on the ninth move", async () => {
  expect(await play("--two-players", "a1 b1 c1 a2 b2 c2 b3 a3 c3")).toContain(`
     a   b   c
  1 [X]│ O │ X
    ───┼───┼───
  2  O │[X]│ O
    ───┼───┼───
  3  O │ X │[X]

X wins!
Score: X 1, O 0, draws 0
`);
});

test("a typing mistake gets a message and another try", async () => {
  const shown = await play("--two-players", "hello d1 undo A1 a1  a2 b1 b2 c1 c3");
  expect(shown).toMatch(
    /not a cell.*off the board.*nothing to undo.*taken.*X wins!.*game is over/s,
  );
});

test("a new game keeps the score, and undo takes a result off it", async () => {
  const [win, draw] = ["a1 a2 b1 b2 c1", "b2 a1 c1 a3 a2 c2 b1 b3 c3"];
  const shown = await play("--two-players", `${win} new ${draw} NEW ${win} undo quit c1`);
  expect(shown).toMatch(/It's a draw!.*X 2, O 0, draws 1.*playing. Score: X 1, O 0, draws 1\n$/s);
});

test("Roboto can open, and Master punishes careless play", async () => {
  const shown = await play(
    "play --level master --first them --seed 1",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
  );
  expect(shown.indexOf("Roboto plays")).toBeLessThan(shown.indexOf("Your move"));
  expect(shown).toContain("Roboto wins!\nScore: You 0, Roboto 1, draws 0");
});

test("a board that ends in /o lets O move first, whoever opens", async () => {
  expect(await play("play --board 6x6/4/o", "quit")).toContain("Your move (O)");
  expect(await play("--board 6x6/4/o --two-players", "c3")).toMatch(/O to move.*X to move/s);
  expect(await play("--board 3x3/3/o --first them", "quit")).toMatch(/\(O\).*Your move \(X\)/s);
});

test("the largest board fits in 80 columns", async () => {
  const shown = await play("--board 20x20/6 --level beginner", "t20 help");
  expect(shown).toMatch(/^ 20 .* X$/m);
  expect(shown).toContain("take back your last move");
  expect(Math.max(...shown.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
});

test("there is no colour in a pipe", async () => {
  expect(await play("play", "b2")).not.toContain("\x1b");
});

// util-linux's `script` gives the program a terminal.
test.runIf(process.platform === "linux").each([
  ["", true],
  ["1", false],
])("on a terminal with NO_COLOR=%j, colour is %s", async (NO_COLOR, hasColour) => {
  const args = ["--quiet", "--command", `'${tictactoe}'`, "/dev/null"];
  const { stdout } = await new Running("script", args, { NO_COLOR, TERM: "xterm" }).finish(
    "b2\nquit\n",
  );
  expect(stdout).toContain("Roboto plays");
  expect(stdout.includes("\x1b[")).toBe(hasColour);
});
