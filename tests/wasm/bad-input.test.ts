// Covers: src/wasm
//
// No text may trap a module, or make it take ever more memory. The fuzzer looks for such text
// natively; here the stack is small, sizes have 32 bits and memory has an end.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const MOST_BYTES = 131_072;
const MEGABYTE = 2 ** 20;

type Answer = Record<string, unknown>;

/** See src/wasm/abi.hpp. */
type Abi = { memory: WebAssembly.Memory } & Record<
  "_initialize" | "reserve_request" | "answer_request" | "answer_size",
  (size?: number) => number
>;

/** Unlike the page's loader, this sends text as it is, and any time allowed is soon over. */
function open(name: "match" | "engine" | "records") {
  let time = 0;
  const module = new WebAssembly.Module(readFileSync(`build/wasm/${name}.wasm`));
  const abi = new WebAssembly.Instance(module, {
    host: { now: () => (time += 600_000) },
    wasi_snapshot_preview1: { fd_close() {}, fd_seek() {}, fd_write() {}, random_get: () => 58 },
  }).exports as unknown as Abi;
  abi._initialize();

  function ask(request: string | Buffer | object): Answer {
    const isText = typeof request === "string" || request instanceof Buffer;
    const bytes = Buffer.from(isText ? request : JSON.stringify(request));
    const requestAt = abi.reserve_request(bytes.length);
    if (requestAt !== 0) new Uint8Array(abi.memory.buffer).set(bytes, requestAt);
    const answerAt = abi.answer_request();
    const answer = new Uint8Array(abi.memory.buffer, answerAt, abi.answer_size());
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(answer));
  }
  return { ask, memory: () => abi.memory.buffer.byteLength };
}

function seedsOf(target: string): string[] {
  const folder = `tests/fuzz/corpus/${target}`;
  const files = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  // Each request starts a line. One for the reader of records goes on with its text.
  return files.flatMap((text) => text.trim().split(/\n(?=\{)/));
}

const EXTREMES = [0, -1, 2 ** 31 - 1, 2 ** 31, 2 ** 32, 1e9, 2 ** 53 - 1, 1 - 2 ** 53, 0.5]
  .map(String)
  .concat("9223372036854775807", "18446744073709551616", "1e999", "null", "[]", "{}", '""', "true");

/** `text` as it is, and with each of its values in turn replaced by each extreme. */
function* withExtremes(text: string): Generator<string> {
  yield text;
  for (const { 0: value, index } of text.matchAll(/(?<=":)(?:"[^"]*"|[\w-]+)/g)) {
    for (const extreme of EXTREMES) {
      yield text.slice(0, index) + extreme + text.slice(index + value.length);
    }
  }
}

const look = { now: 0, seed: 1, actor: "local" };
const malformed = {
  nothing: "",
  "lists nested to the limit": `{"a":${"[".repeat(65_000)}${"]".repeat(65_000)}}`,
  "objects nested to the limit": `${'{"":'.repeat(26_000)}0${"}".repeat(26_000)}`,
  "lists that never close": "[".repeat(MOST_BYTES),
  "a list as wide as the limit": `{"a":[${"{},".repeat(43_000)}0]}`,
  "a number as long as the limit": `{"now":${"9".repeat(130_000)}}`,
  "half a surrogate pair": '{"draw":"\\ud800"}',
  "bytes that are not UTF-8": Buffer.from('{"draw":"\xff\x00"}', "latin1"),
  "one byte over the limit": '{"draw":"b2","ask":"rules","level":"hard"}'.padEnd(MOST_BYTES + 1),
};

describe.each(["match", "engine"] as const)("%s.wasm", (name) => {
  test.each(Object.entries(malformed))("refuses %s, and keeps none of it", (_, text) => {
    const { ask, memory } = open(name);
    expect(ask(text).error).toBe("bad-request");
    ask(text);
    const settled = memory();
    for (let again = 0; again < 10; again++) ask(text);
    expect(memory()).toBeLessThan(settled + MEGABYTE);
  });

  test("refuses a request larger than its memory, and answers the next", () => {
    const { ask, memory } = open(name);
    expect(ask(Buffer.alloc(100 * MEGABYTE, " ")).message).toContain(`${MOST_BYTES} bytes`);
    expect(memory()).toBeLessThan(8 * MEGABYTE);
    expect(ask({ draw: "b2", ask: "rules", level: "hard" }).error).toBeUndefined();
  });
});

test("a malformed save is called damaged", () => {
  const { ask } = open("match");
  for (const text of Object.values(malformed)) {
    const save = text.toString().slice(0, 60_000);
    expect(ask({ ...look, save }).error).toBe("damaged-save");
  }
});

test("every command is answered, with any value of it or of the save at an extreme", () => {
  const { ask } = open("match");
  const seeds = seedsOf("match");
  const save = seeds.find((seed) => seed.includes('"version"')) ?? "";
  const requests = seeds.filter((seed) => seed !== save);
  const answers = [
    ...requests.flatMap((request) =>
      [...withExtremes(request)].map((text) =>
        ask(`{"save":${JSON.stringify(save)},${text.slice(1)}`),
      ),
    ),
    ...[...withExtremes(save)].flatMap((changed) =>
      requests.map((request) => ask({ ...JSON.parse(request), save: changed })),
    ),
  ];
  const played = answers.filter((answer) => answer.refusal === null);
  expect(played.length).toBeGreaterThan(1_000);
  expect(
    answers.filter((answer) => !answer.view && !answer.message && !answer.board && !answer.fault),
  ).toEqual([]);
});

test("every question is answered, with any value of it at an extreme", () => {
  const [engine, records] = [open("engine"), open("records")];
  for (const seed of seedsOf("questions")) {
    const { ask } = /^\{"ask":"(read|place|sgf)"/.test(seed) ? records : engine;
    expect(ask(seed).error, seed).toBeUndefined();
    // A great many nodes would only mean a long wait.
    for (const question of withExtremes(seed.replace('"nodes"', '"time"'))) {
      const answer = ask(question);
      if (answer.error) expect(answer.message, question).toMatch(/^"\w+" |^not a JSON object/);
    }
  }
});

/** A game on 20x20 in which no row is ever longer than two, with `passes` after each move. */
function longGame(marks: number, passes = ""): string {
  const sides: [string[], string[]] = [[], []];
  for (let row = 0; row < 20; row++) {
    for (let column = 0; column < 20; column++) {
      sides[(row + (column >> 1)) % 2]?.push(String.fromCharCode(97 + column) + (row + 1));
    }
  }
  const moves = Array.from({ length: marks }, (_, move) => sides[move % 2]?.[move >> 1] + passes);
  return `20x20/6 ${moves.join(" ")}`;
}

test("the longest games fit in the stack and the memory of one engine", () => {
  const { ask } = open("engine");
  const games = [longGame(399), longGame(330, " pass pass"), longGame(100), longGame(6)];
  games.push("ultimate e5 d6 a9", "vanishing b1", "reverse");
  for (const position of [...games, "20x3/3 j2", "3x20/6", "20x20/3", "7x7/5", "15x15/5 h8 i7"]) {
    for (const question of ["move", "hint", "outcomes", "review"]) {
      const answer = ask({ ask: question, position, level: "master", seed: 1, nodes: 30_000 });
      expect(answer.error, `${question} ${position}`).toBeUndefined();
    }
  }

  const passes = `20x20/6${" pass".repeat(6_500)}`;
  expect(ask({ ask: "hint", position: passes, nodes: 1_000 }).cell).toBeDefined();
  expect(ask({ ask: "review", position: passes, nodes: 1_000 }).maxMoves).toBe(1000);
  expect(open("match").ask({ ...look, from: passes }).view).toBeDefined();
});
