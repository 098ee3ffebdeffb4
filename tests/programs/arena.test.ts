// Covers: src/cli/arena_command.cpp src/gomocup

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isAlive, mock } from "./mock-bot";
import { linesOf, pbrain, Running, run, scratch, tictactoe } from "./programs";

/** Runs a match that must succeed, and gives its result, progress and saved games. */
async function arena(first: string, second: string, options: string, openings?: string) {
  const folder = scratch({ openings: openings ?? "" });
  const saved = join(folder, "games");
  const args = ["arena", first, second, ...options.split(" "), "--json", "--save", saved];
  if (openings) args.push("--openings", join(folder, "openings"));
  const { status, stdout, stderr } = await run(args);
  expect(status, stderr).toBe(0);
  return {
    result: JSON.parse(stdout),
    progress: linesOf(stderr),
    games: linesOf(readFileSync(saved, "utf8")),
  };
}

describe("between levels", () => {
  test("each opening is played in both colours", async () => {
    const { result, progress, games } = await arena(
      "master",
      "hard",
      "--seed 1",
      "a1 a2 b1 b2\r\n# O wins\r\n3x3/3/o a1 b1 a2 b2",
    );
    expect(games).toEqual([
      "3x3/3 a1 a2 b1 b2 c1  # master (X) beat hard (O)",
      "3x3/3 a1 a2 b1 b2 c1  # hard (X) beat master (O)",
      "3x3/3/o a1 b1 a2 b2 a3  # hard (O) beat master (X)",
      "3x3/3/o a1 b1 a2 b2 a3  # master (O) beat hard (X)",
    ]);
    expect(progress.at(-1)).toBe("4/4  +2 =0 -2  master (O) beat hard (X)");
    expect(result).toMatchObject({ games: 4, wins: 2, draws: 0, losses: 2, score: 0.5, elo: 0 });
  });

  test("the score and Elo are the first player's", async () => {
    const { stdout } = await run("arena beginner master --board 3x3 --games 40 --seed 1");
    expect(stdout).toMatch(/^beginner against master: 0 won, \d+ drawn, \d+ lost\n/);
    expect(stdout).toMatch(/Score [\d.]+%, Elo -\d+ \(95% interval -\w+ to -\d+\)/);
  });

  test("a repeated opening gives varied games, and a seed repeats them all", async () => {
    const play = async () =>
      (await arena("easy", "easy", "--games 8 --nodes 200 --seed 5", "6x6/4 c3")).games;
    const games = await play();
    expect(new Set(games.map((game) => game.split("#")[0])).size).toBe(8);
    expect(await play()).toEqual(games);
  });

  test("even Master, which is not random, varies its games on a count of nodes", async () => {
    const opening = "15x15/5 h8 h9 j10 g7";
    const { games } = await arena("master", "master", "--games 4 --nodes 500 --seed 1", opening);
    expect(new Set(games.map((game) => game.split("#")[0])).size).toBeGreaterThan(2);
  });

  test("random openings come in pairs", async () => {
    const { games } = await arena(
      "easy",
      "beginner",
      "--board 6x6 --random-moves 4 --games 4 --nodes 200 --seed 1",
    );
    const [a, b, c, d] = games.map((game) => game.split(" ", 5).join(" "));
    expect([b, d]).toEqual([a, c]);
    expect(a).not.toBe(c);
  });

  test.each(["--time 600000", "--nodes 100000000000"])(
    "Ctrl-C stops a level that is thinking with %s",
    async (limit) => {
      const args = `arena master master ${limit} --openings -`.split(" ");
      const match = new Running(tictactoe, args);
      let progress = "";
      match.child.stderr.on("data", (text) => {
        progress += text;
      });
      match.child.stdin.end("3x3/3 a1 a2 b1 b2\n15x15/5 h8 h9 j10 g7\n");
      await expect.poll(() => progress, { timeout: 20_000 }).toContain("2/4");

      const { status, stdout } = await match.stop("SIGINT");
      expect(status).toBe(1);
      expect(stdout).toContain("1 won, 0 drawn, 1 lost");
    },
  );

  test("a short match does not read a long file to its end", async () => {
    const match = new Running(tictactoe, "arena easy easy --games 2 --openings -".split(" "));
    expect(await match.ask("3x3/3 b2\n".repeat(1000))).toMatch(/^easy-1 against easy-2/);
  });

  test("a bad opening stops the match before it starts", async () => {
    const { status, stdout, stderr } = await run("arena easy hard --openings -", "b2\nb2 z9\n");
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain("line 2: move 2 (z9): that cell is off the board");
  });
});

describe("with a Gomocup program", () => {
  test("our own plays whole games on any board", async () => {
    const { result, games } = await arena(
      pbrain,
      "beginner",
      "--time 10 --grace 20000",
      "15x15/5 h8 pass i9\n5x4/4",
    );
    expect(result).toMatchObject({ games: 4, first: { name: "pbrain-tictactoe", forfeits: 0 } });
    expect(games[0]).toMatch(/^15x15\/5 h8 pass i9( [a-o]\d+){3,} {2}# /);
  });

  test("it is sent the limits and the stones, and may print messages or SUGGEST a move", async () => {
    const program = mock(
      String.raw`printf 'MESSAGE hm\r ev 4\nDEBUG 1,1\r\n\nSUGGEST 4,0\n'`,
      "echo Hello; echo OK",
    );
    const { games } = await arena(
      program,
      "easy",
      "--games 1 --time 250 --grace 20000",
      "9x7/5 a1 a3 b1 c3 c1 e3 d1 g3",
    );
    expect(games[0]).toContain("g3 e1  # pbrain-mock (X) beat easy (O)");
    expect(readFileSync(`${program}.log`, "utf8").replaceAll("\r\n", "|")).toBe(
      "RECTSTART 9,7|INFO timeout_turn 250|INFO timeout_match 0|INFO max_memory 367001600|" +
        "INFO rule 0|INFO time_left 2147483647|BOARD|0,0,1|0,2,2|1,0,1|2,2,2|2,0,1|4,2,2|3,0,1|" +
        "6,2,2|DONE|PLAY 4,0|END|",
    );
  });

  const longGrace = "--grace 20000";
  const shortGrace = "--grace 100";
  test.each([
    ["hangs", "sleep 30", shortGrace, "did not answer in time"],
    ["never ends its line", "printf 1,1; sleep 30", shortGrace, "did not answer in time"],
    ["chatters for ever", "yes MESSAGE wait", shortGrace, "did not answer in time"],
    ["crashes", "kill -KILL $$", longGrace, "crashed or quit"],
    ["plays on a taken cell", "echo 4,4", longGrace, "played 4,4, which is taken"],
    ["plays off the board", "echo 9,0", longGrace, "played 9,0, which is off the board"],
    ["never names a cell", "echo e5", shortGrace, "did not answer in time"],
    ["gives up", String.raw`printf 'ERROR \033\n'`, longGrace, 'refused to move with "ERROR ?"'],
  ])("one that %s forfeits, and is started again", async (_, onMove, grace, cause) => {
    const program = mock(onMove);
    const { result, games } = await arena("beginner", program, `--time 10 ${grace}`, "9x9/5 e5");
    expect(result).toMatchObject({ wins: 2, elo: null, second: { forfeits: 2 } });
    expect(games[0]).toBe(`9x9/5 e5  # beginner (X) beat pbrain-mock (O) by forfeit: it ${cause}`);
    expect(readFileSync(`${program}.log`, "utf8").match(/START/g)).toHaveLength(2);
  });

  test.each([
    ["echo ERROR too small", 'refused the board with "ERROR too small"'],
    ["exit 1", "crashed or quit"],
  ])("one that answers START with `%s` forfeits", async (onStart, cause) => {
    const { games } = await arena(mock(":", onStart), "easy", "--games 1");
    expect(games).toEqual([`15x15/5  # easy (O) beat pbrain-mock (X) by forfeit: it ${cause}`]);
  });

  test("Ctrl-C reports the games so far and leaves no process behind", async () => {
    const program = mock(
      '[ -e "$0.once" ] || { touch "$0.once"; exit; }; sleep 50 & echo $! > "$0.pid"; wait',
    );
    const match = new Running(tictactoe, ["arena", program, "beginner", "--grace", "50000"]);
    const sleeper = () => Number.parseInt(readFileSync(`${program}.pid`, "utf8"), 10);
    await expect.poll(sleeper, { timeout: 20_000 }).toBeGreaterThan(0);
    expect(isAlive(sleeper())).toBe(true);

    const { status, stdout } = await match.stop("SIGINT");
    expect(status).toBe(1);
    expect(stdout).toContain("0 won, 0 drawn, 1 lost");
    await expect.poll(() => isAlive(sleeper()), { timeout: 20_000 }).toBe(false);
  });
});
