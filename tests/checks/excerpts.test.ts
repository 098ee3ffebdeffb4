// Covers: tools/site/excerpts.ts

import { expect, test } from "vitest";
import { colour, regionOf } from "../../tools/site/excerpts";

const SOURCE = `void f() {
  // #region row
  if (a) return 1;
    b();
  // #endregion
  // #region row-two
  c();
  // #endregion
}
`;

test("a region is cut out by its whole name, without its indentation", () => {
  expect(regionOf(SOURCE, "row")).toBe("if (a) return 1;\n  b();");
  expect(regionOf(SOURCE + SOURCE, "row-two")).toBe("c();\n\nc();");
});

test("a region that is missing or too long for a child is an error", () => {
  expect(() => regionOf(SOURCE, "fork")).toThrow('there is no region "fork"');
  expect(() => regionOf(SOURCE.replace("c();", "c();\n".repeat(12)), "row-two")).toThrow("lines");
});

test("colouring keeps every character", () => {
  const code = "if (a < 2) return Ending{};  // <b>A draw.";
  const [pieces] = colour(code, "rules.cpp");
  expect(pieces.map(([, text]) => text).join("")).toBe(code);
  expect(pieces).toContainEqual(["keyword", "return"]);
});
