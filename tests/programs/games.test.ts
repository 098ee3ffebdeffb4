// Covers: src/cli src/arena
//
// Vanishing, Reverse and Ultimate on the command line.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { linesOf, Running, run, scratch, tictactoe } from "./programs";

/** X wins the whole game with e2. */
const ENDING =
  "ultimate e5 d6 a9 c9 i9 g7 a1 b3 e9 e7 e1 e3 d9 c7 i1 h3 f9 i8 i6 g8 a6 b7 d3 a8 a5 b4 d2 a4 a3 " +
  "a7 c3 h8 d4 b2 f4 h2 e4 d1 a2 c5 i5 i4 g2 b6 g5 c4 i2 g4 f2 h4";

async function answer(...args: string[]) {
  const { status, stdout, stderr } = await run([...args, "--json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("solve knows the empty boards of the small games", async () => {
  const keeping = async (game: string) => (await run(["solve", game, "--all-moves"])).stdout;
  expect(await answer("solve", "reverse")).toMatchObject({ value: "draw", best: "b2" });
  expect(await answer("solve", "vanishing")).toMatchObject({ value: "win" });
  expect(await keeping("vanishing")).toMatch(/b1 a2 c2 b3/);
});

// Each row gets a new solver here. tests/engine/small_games_test.cpp checks all of them.
test.each(["reverse", "vanishing"])("bench reads and agrees with rows of %s.tsv", async (game) => {
  const rows = linesOf(readFileSync(`tests/data/${game}.tsv`, "utf8"));
  const folder = scratch({ rows: rows.filter((_, index) => index % 250 === 0).join("\n") });
  const { status, stderr } = await run(["bench", join(folder, "rows")]);
  expect(status, stderr).toBe(0);
});

test("an ending of Ultimate is solved, hinted and played", async () => {
  const solved = await run(["solve", ENDING, "--all-moves", "--json"]);
  expect(JSON.parse(solved.stdout).value).toBe("win");
  expect(solved.stdout).not.toContain("unknown");
  const hint = await answer("hint", ENDING);
  expect(hint).toMatchObject({ value: "win", message: "win-game" });
  expect(await answer("solve", "ultimate e5", "--time", "20")).toMatchObject({ value: "unknown" });
});

test("a hint and a review give the game's own reasons", async () => {
  const hint = await run(["hint", "--board", "reverse", "b2 a1 a2 c1"]);
  expect(hint.stdout).toContain("keeps out of the mover's own row (a2 b2 c2)");
  const review = await run(["review", "reverse b2 a1 a2 c1 c2"]);
  expect(review.stdout).toContain("move 5 (X c2) turned a");
});

test.each([
  ["ultimate e5 d4 e4", "move 3 (e4): play in the top left board"],
  ["ultimate e5 pass", "move 2 (pass)"],
  ["vanishing a1 b1 c2 b2 b3 a3 a1", "move 7 (a1): that cell is taken"],
])("%s is refused with its cause", async (position, cause) => {
  const { status, stderr } = await run(["move", position]);
  expect(stderr).toContain(cause);
  expect(status).toBe(1);
});

test("the terminal game says where to play, what vanishes and who lost", async () => {
  const play = async (board: string, typed: string) =>
    (await run(`play --two-players --board ${board}`, typed.replaceAll(" ", "\n"))).stdout;
  expect(await play("ultimate", "e5 d4 e4")).toContain("You must play in the top left board.");
  expect(await play("vanishing", "a1 b1 c2 b2 b3 a3")).toContain("X to move, and a1 vanishes");
  expect(await play("reverse", "a1 a2 b1 b2 c1")).toContain("O wins!");
});

describe("CodinGame's turn format", () => {
  test("Roboto answers with a legal move, and names a fault by its line", async () => {
    const roboto = new Running(tictactoe, ["codingame", "--time", "5"]);
    expect(await roboto.ask("-1 -1\n1\n4 4\n")).toBe("4 4");
    expect(await roboto.ask("3 3\n2\n0 0\n1 2\n")).toMatch(/^(0 0|1 2)$/);
    const { status, stderr } = await roboto.finish("4 4\n");
    expect(stderr).toContain("line 8: play in the");
    expect(status).toBe(1);
  });

  async function matchAgainst(script: string) {
    const folder = scratch({ bot: `#!/bin/sh\n${script}\n` });
    const options = "--board ultimate --games 2 --random-moves 4 --seed 1 --time 5 --grace 20000";
    const saved = join(folder, "games");
    const result = await answer(
      "arena",
      "easy",
      join(folder, "bot"),
      "--save",
      saved,
      ...options.split(" "),
    );
    return { result, games: linesOf(readFileSync(saved, "utf8")) };
  }

  test("the arena leads a program through the opening", async () => {
    const { games } = await matchAgainst(`exec ${tictactoe} codingame --level medium`);
    const [first, second] = games.map((game) => game.split(" ").slice(0, 5));
    expect(second).toEqual(first);
    expect(games.join()).not.toContain("forfeit");
  });

  test("a program that does not read the list of moves plays its own opening", async () => {
    const { games } = await matchAgainst(`read -r last; read -r count; read -r move
      case "$last" in -1*) echo "0 1 and more words" ;; *) exit ;; esac`);
    expect(games[1]).toMatch(/^ultimate b1 [d-f][1-3] +# .* by forfeit: it crashed or quit/);
  });

  test("an illegal answer forfeits, with its cause", async () => {
    const { games } = await matchAgainst("while read -r line; do echo 9 9; done");
    expect(games[0]).toContain("it played 9 9, which is illegal");
  });
});
