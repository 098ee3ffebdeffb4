// Covers: src/cli/play_command.cpp src/cli/arena_command.cpp src/arena examples/bot.py

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isAlive, mock } from "./mock-bot";
import { linesOf, Running, run, scratch, tictactoe } from "./programs";

const EXAMPLE = "python3 examples/bot.py";

const play = (bot: string, typed: string, ...options: string[]) =>
  run(["play", "--bot", bot, ...options], typed.replaceAll(" ", "\n"));

describe("the example", () => {
  test("has 30 lines at most", () => {
    expect(linesOf(readFileSync("examples/bot.py", "utf8")).length).toBeLessThanOrEqual(30);
  });

  test.each(["3x3", "7x5/4", "15x15"])("plays whole games on %s", async (board) => {
    const options = `--board ${board} --games 4 --random-moves 2 --grace 20000 --seed 1 --json`;
    const { stdout } = await run(["arena", EXAMPLE, "playmate", ...options.split(" ")]);
    const result = JSON.parse(stdout);
    expect(result.first).toMatchObject({ name: "python3 bot.py", forfeits: 0 });
    expect(result.wins).toBeGreaterThan(result.losses);
  });

  test("plays a person, through an undo and a new game", async () => {
    const typed = "b2 c2 undo b3 c3 new a1";
    const { status, stdout } = await play(EXAMPLE, typed, "--grace", "20000");
    expect(stdout).toContain("3 in a row on 3x3, against python3 bot.py.");
    const moves = [...stdout.matchAll(/bot.py plays (\w+)\./g)].map(([, cell]) => cell);
    expect(moves).toEqual(["a1", "a2", "b1", "c1", "a2"]);
    expect(stdout).toContain("python3 bot.py wins!\nScore: You 0, python3 bot.py 1, draws 0");
    expect(status).toBe(0);
  });
});

describe("a command", () => {
  test("is split into words, and no shell reads it", async () => {
    const folder = scratch({ "my bots/echo": '#!/bin/sh\nprintf "%s\\n" "$@" > "$0.words"' });
    const words = String.raw`"it's" 'a "b"' --name="c d" e\ f "" $HOME * ; >x $(id)`;
    await run(["arena", `"${folder}/my bots/echo"  ${words}`, "easy", "--games", "1"]);
    expect(linesOf(readFileSync(join(folder, "my bots/echo.words"), "utf8"))).toEqual([
      ...["it's", 'a "b"', "--name=c d", "e f", ""],
      ...["$HOME", "*", ";", ">x", "$(id)"],
    ]);
  });

  test("that is the path of a program is taken whole", async () => {
    const program = join(scratch({ "Mia's bot": "#!/bin/sh\nexit" }), "Mia's bot");
    const { stderr } = await run(["arena", program, "easy", "--games", "1"]);
    expect(stderr).toContain("beat Mia's bot (X) by forfeit: it crashed or quit");
  });

  test.each([
    ["python3 'bot.py", "a ' is not closed in the command"],
    ["no-such-interpreter bot.py", "no-such-interpreter bot.py"],
    ["examples/bot.py", 'name its interpreter too, as in "python3 examples/bot.py"'],
    [" ", "program that can be run"],
  ])("%j is refused with the cause", async (command, cause) => {
    for (const outcome of [await run(["arena", command, "easy"]), await play(command, "")]) {
      expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    }
  });
});

test.each(["arena python3 bot.py easy", "play --bot python3 bot.py"])(
  "`%s` is told to use quotes",
  async (typed) => {
    const outcome = await run(typed.split(" "));
    expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining("in quotes") });
  },
);

describe("against a person", () => {
  test("a Gomocup bot on Ultimate is told which format that takes", async () => {
    const { stderr } = await play(EXAMPLE, "e5", "--board", "ultimate", "--grace", "20000");
    expect(stderr).toContain("must speak CodinGame's turn format");
  });

  test.each([
    ["kill -SEGV $$", "crashed or quit"],
    ["sleep 600", "did not answer in time"],
    ["while :; do echo thinking; done", "did not answer in time"],
    ["echo 1,1", "played 1,1, which is taken"],
    ["echo 3,0", "played 3,0, which is off the board"],
  ])("a bot that does `%s` is named, and the game is not lost", async (onMove, cause) => {
    const grace = cause.includes("time") ? "50" : "20000";
    const { status, stderr } = await play(mock(onMove), "b2", "--time", "0", "--grace", grace);
    expect(stderr).toBe(`tictactoe: pbrain-mock ${cause}. The game so far: 3x3/3 b2\n`);
    expect(status).toBe(1);
  });

  test("a bot that cannot start is found out before the first move", async () => {
    const outcome = await play(mock("", "echo ERROR only 15x15"), "b2");
    expect(outcome).toMatchObject({ status: 1, stdout: "" });
    expect(outcome.stderr).toContain('refused the board with "ERROR only 15x15"');
  });

  test("a CodinGame program plays Ultimate, also after an undo", async () => {
    const bot = `${tictactoe} codingame --level easy --time 10 --seed 1`;
    const game = new Running(tictactoe, ["--board=ultimate", "--grace=20000", "--bot", bot]);
    const answerTo = async (typed: string) => {
      let line = await game.ask(`${typed}\n`);
      while (!line.includes(" plays ")) line = await game.nextLine();
      return line.slice(-3, -1);
    };
    const first = await answerTo("e5");
    // The middle cell of the small board that the answer sends us to, or the one above it.
    const [column, row] = ["def".indexOf(first[0]), Number(first[1]) - 4];
    const reply = `${"beh"[column]}${row * 3 + 1}`;
    await answerTo(reply);
    expect(await answerTo(`undo\n${reply}`)).toMatch(/^[d-f][1-3]$/);
    expect(await game.finish()).toMatchObject({ status: 0, stderr: "" });
  });

  test("Ctrl-C ends a bot that hangs", async () => {
    const bot = mock('echo $$ > "$0.pid"; sleep 600');
    const game = new Running(tictactoe, ["--first=them", "--grace=600000", "--bot", bot]);
    const pid = () => existsSync(`${bot}.pid`) && Number(readFileSync(`${bot}.pid`, "utf8"));
    await expect.poll(pid, { timeout: 20_000 }).toBeTruthy();
    expect((await game.stop("SIGINT")).stderr).toContain("interrupted");
    expect(isAlive(pid())).toBe(false);
  });

  test("a game that no protocol has is refused", async () => {
    const { status, stderr } = await play(EXAMPLE, "", "--board", "reverse");
    expect([status, stderr]).toEqual([2, expect.stringContaining("only levels can play reverse")]);
  });
});
