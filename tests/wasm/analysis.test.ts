// Covers: src/wasm/engine_module.cpp

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { instantiate } from "../../web/foundation/core/module";
import { typeCheck } from "./type-check";

const load = (name: string) => instantiate(readFileSync(`build/wasm/${name}.wasm`));

test("an analysis has exactly the TypeScript type", async () => {
  const simd = await load("engine-simd");
  const analyses = ["b2", "6x6", "15x15 h8", "ultimate e5", "reverse"].map((position) =>
    simd({ ask: "analyse", position, lines: 3, nodes: 20_000 }),
  );
  const source = `export const analyses: P.Analysis[] = ${JSON.stringify(analyses)};`;
  expect(typeCheck("web/foundation/core/engine-protocol", source)).toEqual({
    status: 0,
    stdout: "",
  });
});

test("an analysis rules on a review's doubt", async () => {
  const simd = await load("engine-simd");
  const doubt = { played: "c1", before: "unknown", estimate: true, betterValue: "unknown" };
  const rulingOn = (position, better) =>
    simd({ ask: "analyse", position, lines: 3, nodes: 20_000, doubt: { ...doubt, better } }).ruling;
  expect(rulingOn("a1 a2 b1 b2", "c2")).toBe("still-wins");
  expect(rulingOn("b2 b1 a1", "c3")).toBe("lost-earlier");
  expect(rulingOn("a1", "a2")).toBe("other-move");
  expect(rulingOn("a1", "b2")).toBe("upheld");
});

test("an analysis goes on where it stopped, and is the same with and without SIMD", async () => {
  const question = { ask: "analyse", position: "15x15/5 h8 i7 f6", lines: 3, nodes: 8000 };
  const [simd, plain] = [await load("engine-simd"), await load("engine")];
  const [first, second] = [simd(question), simd(question)];
  expect(second.nodes).toBeGreaterThan(first.nodes * 1.5);
  expect([plain(question), plain(question)]).toEqual([first, second]);
});
