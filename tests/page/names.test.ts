// Covers: web/state/players/name.ts

import { expect, test } from "vitest";
import { checkName } from "../../web/state/players/name";

test("a name that draws nothing is refused", () => {
  const blanks = [..."\u2800\u3164\u115f\uffa0\u200b\u00ad\u2060\u3000\ufff9\ufffc\u0007\uffff"];
  for (const blank of [...blanks, "\u0301", "\ufe0f", "\u{e0041}", "\u{1d159}", blanks.join(" ")]) {
    expect(checkName(blank), JSON.stringify(blank)).toEqual({ problem: "empty" });
  }
});

test("a name in any script, or of emoji, is kept as typed", () => {
  for (const name of ["Õie", "O\u0303ie", "李", "मीरा", "⠍⠊⠁", "❤️", "👨‍👩‍👧‍👦", "7", "?"]) {
    expect(checkName(name)).toEqual({ name });
  }
});
