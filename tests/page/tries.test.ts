// Covers: web/features/review/tries.ts

import { expect, test } from "vitest";
import { shownTry, stepInTry, withTry } from "../../web/features/review/tries";

const play = (place, from: number, moves: string) =>
  withTry(place, { from, moves: moves.split(" ") });

test("a line grows as it is played, and another choice keeps it", () => {
  const first = play(play({}, 2, "a1"), 2, "a1 b2");
  expect(first.tries).toMatchObject([{ from: 2, moves: ["a1", "b2"] }]);
  const second = play(stepInTry(first, -1), 2, "a1 c3");
  expect(second.tries.map(({ moves }) => moves.join(" "))).toEqual(["a1 b2", "a1 c3"]);
  expect(play(second, 2, "a1")).toEqual({ tries: second.tries, tried: { line: 1, moves: 1 } });
});

test("stepping back from a line's first move leaves it, and forward ends at its last", () => {
  const place = play({ step: 3 }, 2, "a1");
  expect(stepInTry(place, 1)).toBe(place);
  expect(shownTry(stepInTry(place, -1))).toBeUndefined();
});

test("whatever has been tried is still the start of some line", () => {
  let seed = 1;
  const below = (bound: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % bound;
  };
  let place = {};
  const all = [];
  for (let count = 0; count < 80; count++) {
    const line = {
      from: below(2),
      moves: Array.from({ length: 1 + below(4) }, () => `a${below(3)}`),
    };
    place = withTry(place, line);
    all.push(line);
    expect(shownTry(place)).toMatchObject(line);
  }
  const texts = place.tries.map(({ from, moves }) => `${from} ${moves}`);
  for (const { from, moves } of all) {
    expect(texts.some((text) => text.startsWith(`${from} ${moves}`))).toBe(true);
  }
});
