// Covers: src/gomocup

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pbrain, Running } from "./programs";

test("answers each command as it comes, and END ends it with the input still open", async () => {
  const brain = new Running(pbrain, []);
  expect(await brain.ask("ABOUT\r\n")).toMatch(/^name="tictactoe", version="[\d.]+"$/);
  expect(await brain.ask("BEGIN\r\n")).toMatch(/^ERROR .*START/);
  expect(await brain.ask("\r\nYXSHOWINFO\r\n")).toMatch(/^UNKNOWN/);
  expect(await brain.ask("INFO timeout_turn 20\r\nSTART 20\r\n")).toBe("OK");
  expect(await brain.ask("BEGIN\n")).toMatch(/^1?\d,1?\d$/);
  expect(await brain.ask("BOARD\n0,0,2\n0,1,2\n0,2,2\n0,3,2\nDONE\n")).toBe("0,4");

  brain.child.stdin.write("END\r\n");
  expect(await brain.outcome).toEqual({
    status: 0,
    stdout: expect.stringMatching(/\n0,4\n$/),
    stderr: "",
  });
});

test("plays when started as Yixin-Board starts it", async () => {
  const commands = readFileSync("tests/data/inputs/start-two-sizes.txt");
  const outcome = await new Running(pbrain, []).finish(commands);
  expect(outcome).toEqual({ status: 0, stdout: "OK\n0,4\n", stderr: "" });
});

test("ends when its manager goes away, even in the middle of BOARD", async () => {
  const outcome = await new Running(pbrain, []).finish("START 15\nBOARD\n1,1,1");
  expect(outcome).toEqual({ status: 0, stdout: "OK\n", stderr: "" });
});
