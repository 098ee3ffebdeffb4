// Covers: tools/protocol web/foundation/core

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

function protocolFilesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder).filter((name) => name.endsWith("protocol.ts"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

test("the page's protocol types are what ./run protocol writes", () => {
  const folder = mkdtempSync(join(tmpdir(), "protocol-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync("build/check/bin/protocol_types", [folder]);
  expect(protocolFilesIn("web/foundation/core")).toEqual(protocolFilesIn(folder));
});
