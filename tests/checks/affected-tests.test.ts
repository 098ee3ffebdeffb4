import { expect, test } from "vitest";
import { affectedTests } from "../../tools/checks/affected-tests";
import { readSources } from "../../tools/checks/source-graph";

const RULES = "tests/rules/board_test.cpp";
const COACH = "tests/coach/hint_test.cpp";
const PROGRAM = "tests/programs/hint.test.ts";
const PAGE = "tests/browser/help.spec.ts";

const SOURCES = new Map(
  Object.entries({
    "package.json": "",
    "src/rules/board.hpp": "",
    "src/rules/board.cpp": '#include "rules/board.hpp"',
    "src/coach/CMakeLists.txt": "",
    "src/coach/hint.hpp": "",
    "src/coach/hint.cpp": '#include "coach/hint.hpp"\n#include "rules/board.hpp"',
    "src/cli/hint_command.cpp": '#include "coach/hint.hpp"',
    "src/cli/main.cpp": "",
    "web/ui/button.tsx": 'import "./button.css";',
    "web/ui/button.css": "",
    "web/help/help.tsx": 'const { Button } = await import("../ui/button");',
    [RULES]: '#include "rules/board.hpp"',
    [COACH]: '#include "coach/hint.hpp"',
    [PROGRAM]: "// Covers: src/cli/hint_command.cpp",
    [PAGE]: "// Covers: web/help",
  }),
);

test.for([
  ["src/rules/board.cpp", [COACH, PROGRAM, RULES]],
  ["src/coach/hint.cpp", [COACH, PROGRAM]],
  ["src/coach/CMakeLists.txt", [COACH, PROGRAM]],
  ["src/coach/deleted.hpp", [COACH, PROGRAM]],
  ["src/cli/main.cpp", [PROGRAM]],
  ["web/ui/button.css", [PAGE]],
  [RULES, [RULES]],
  ["docs/coach.md", []],
  ["package.json", [PAGE, COACH, PROGRAM, RULES]],
])("an edit of %s runs the tests that can see it", ([edited, tests]) => {
  expect(affectedTests(SOURCES, [edited])).toEqual(tests);
});

test("a test of the shell does not run for every feature", () => {
  const shell = "tests/browser/start-up.spec.ts";
  const sources = new Map([
    ...SOURCES,
    ["web/shell/main.tsx", 'import "../features/lab"; import "../ui/button";'],
    ["web/features/lab.tsx", ""],
    [shell, "// Covers: web/shell"],
    [PAGE, "// Covers: web/features"],
  ]);
  expect(affectedTests(sources, ["web/features/lab.tsx"])).toEqual([PAGE]);
  expect(affectedTests(sources, ["web/ui/button.css"])).toEqual([shell]);
});

test("a test must say what it covers, and that must exist", () => {
  const withTest = (text) => () => affectedTests(new Map([...SOURCES, [PAGE, text]]), []);
  expect(withTest("")).toThrow("needs a comment");
  expect(withTest("// Covers: web/gone")).toThrow("web/gone, which does not exist");
});

test("every test of this repository says so", () => {
  expect(affectedTests(readSources(), ["package.json"])).toContain(
    "tests/releases/releases.test.ts",
  );
});
