// Covers: web/features/review/overruled.ts

import { expect, test } from "vitest";
import { isOverruled, whyNoMistake } from "../../web/features/review/overruled";

const GUESS = {
  cell: "g9",
  before: "unknown",
  after: "unknown",
  estimate: true,
  hint: { cell: "h8", value: "unknown" },
};
const MISSED_WIN = { cell: "g9", before: "win", after: "win", hint: { cell: "h8", value: "win" } };

/** Each line is its first move, and then its value and its marks if it is proved. */
const linesOf = (text) =>
  text.split(", ").map((line) => {
    const [cell, value = "unknown", marks] = line.split(" ");
    return { moves: [cell], value, marks };
  });

test.for([
  [GUESS, "h8, g9", undefined, false],
  [GUESS, "h7, h8", undefined, true],
  [GUESS, "h7 win 5, h8 win 5", undefined, false],
  [GUESS, "h7 win, h8", undefined, true],
  [GUESS, "h8 win 4, g9 win 9", "stillWins", true],
  [GUESS, "h8 loss 4, g9 loss 2", "lostEarlier", true],
  [MISSED_WIN, "h8 win 1, g9 win 2", undefined, false],
])("the analysis comes before the review's guess: %#", ([mistake, lines, why, overruled]) => {
  expect(whyNoMistake(mistake, linesOf(lines))).toBe(why);
  expect(isOverruled(mistake, linesOf(lines))).toBe(overruled);
});
