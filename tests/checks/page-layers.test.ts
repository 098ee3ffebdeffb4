import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkPageLayers } from "../../tools/checks/page-layers";

const ROWS = ["`low/a` | Job |", "`low/b` | Job | a", "`high/c` | Job |"];

/** Checks a project whose imports all point down, after `files` are added to its web/. */
function check(files: Record<string, string>, rows = ROWS): string[] {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const table = ["Folder | Job | Uses on its floor", "--- | --- | ---", ...rows];
  const project = {
    "../docs/architecture.md": table.map((row) => `| ${row} |\n`).join(""),
    "low/a/a.ts": 'import { signal } from "@preact/signals";',
    "low/b/b.ts": 'import "../a/a";',
    "high/c/c.ts": 'import "../../low/b/b";\nimport "./c.css";',
    ...files,
  };
  for (const [name, text] of Object.entries(project)) {
    const path = join(root, "web", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return checkPageLayers(root);
}

test("imports that point down pass", () => {
  expect(check({})).toEqual([]);
});

test.each([
  ["x.ts", 'import { c } from "../../high/c/c";'],
  ["x.ts", 'import type { C } from "../../high/c/c";'],
  ["x.ts", 'export * from "../../high/c/c";'],
  ["x.tsx", 'await import("../../high/c/c");'],
  ["x.ts", 'new Worker(new URL("../../high/c/c.ts", import.meta.url));'],
  ["x.css", '@import "../../high/c/c.css";'],
  ["x.css", "a { background: url(../../high/c/c.svg); }"],
])("an upward import fails: %s, %s", (name, text) => {
  expect(check({ [`low/a/${name}`]: text })).toEqual([
    `web/low/a/${name}:1: low/a may not import high/c`,
  ]);
});

test("a circle on one floor fails", () => {
  expect(check({ "low/a/x.ts": 'import "../b/b";' })).toEqual([
    "web/low/a/x.ts:1: low/a may not import low/b",
  ]);
});

test("the table cannot allow a circle", () => {
  expect(check({ "low/a/x.ts": 'import "../b/b";' }, ROWS.with(0, "`low/a` | Job | b"))).toContain(
    "docs/architecture.md: low/a uses b, which is not an earlier row of its floor",
  );
  expect(check({}, [...ROWS, "`low/a` | Job | b"])).toEqual([
    "docs/architecture.md: low/a is not with the other rows of its floor",
    "docs/architecture.md: low/a has two rows",
  ]);
});

test("every folder needs a row, and every row a folder", () => {
  expect(check({ "high/d/d.ts": "" }, [...ROWS, "`high/e` | Job |"])).toEqual([
    "web/high/d/d.ts: the table of floors has no row for high/d",
    "docs/architecture.md: web/high/e does not exist",
  ]);
});
