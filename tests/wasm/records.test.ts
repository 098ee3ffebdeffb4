// Covers: src/wasm/records_module.cpp

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { instantiate } from "../../web/foundation/core/module";
import { MAX_RECORD_MEGABYTES } from "../../web/foundation/core/record-limit";
import { keys, typeCheck } from "./type-check";

const load = () => instantiate(readFileSync("build/wasm/records.wasm"));
const ask = await load();
const read = (text: string, board?: string) => ask({ ask: "read", board }, text);

test("what the reader writes has exactly the TypeScript types", () => {
  const damaged = [
    ...["a1 a1", "", `3x3${" pass".repeat(4001)}`, "2. a1", "9x9 a1 a2\na3 a4", "1,1,1"],
    ...["XX.\nOO..\n...", "XXXOOO...", "vanishing X........", "Piskvorky 15x15\n1,1,1\n7"],
    ...["(;B[aa]?)", "(;B[aa]", `(;B[aa]${"(".repeat(10_001)}`, "(;GM[3])", "(;B[aa];AB[bb])"],
  ].map((text) => read(text));
  const records = [read("(;GM[5]PB[Mia]C[Hi]AB[aa];W[hh])"), read("d4"), ...damaged];
  expect(
    typeCheck(
      "web/foundation/core/records-protocol",
      `
      export const records: P.Records[] = ${JSON.stringify(records)};
      export const faults: Record<Exclude<P.RecordFault, "offsets-need-board">, 0> =
        ${keys(damaged.map(({ firstError }) => firstError.fault))};`,
    ),
  ).toEqual({ status: 0, stdout: "" });
});

test("offsets get a guessed board, which another question can change", () => {
  expect(read("0,0, 1,-1").records).toMatchObject([
    { position: "15x15/5 h8 i7", boardGuessed: true },
  ]);
  expect(read("0,0, 1,-1", "20x20").records[0].position).toBe("20x20/5 k11 l10");
});

test("a record that was read can be saved, and reads back the same", () => {
  const [record] = read('(;SZ[9]PB["\\\\]PW[é]AB[aa][bb]C[\\]\n😀];W[cc]C[x])').records;
  expect(read(ask({ ask: "sgf", ...record }).sgf).records).toEqual([record]);
});

test.each([
  ["games", "(;SZ[15];B[hh];W[ig])\n"],
  ["one comment", "x"],
])(
  "the page's limit of text is read within the module's memory, as %s",
  async (kind, unit) => {
    const fresh = await load();
    const text = unit.repeat((MAX_RECORD_MEGABYTES * 2 ** 20 - 20) / unit.length);
    const answer = fresh({ ask: "read" }, kind === "games" ? text : `(;B[hh]C[${text}])`);
    expect(answer.errors).toBe(0);
    expect(answer.records.length + answer.unlisted).toBe(
      kind === "games" ? text.length / unit.length : 1,
    );
  },
  60_000,
);
