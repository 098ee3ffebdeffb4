import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Compiles `source` strictly, with the types of the module at `path` known as `P`. */
export function typeCheck(path: string, source: string): { status: number | null; stdout: string } {
  const folder = mkdtempSync(join(tmpdir(), "protocol-"));
  const header = `import type * as P from ${JSON.stringify(resolve(path))};\n`;
  writeFileSync(join(folder, "answers.ts"), header + source);
  writeFileSync(join(folder, "tsconfig.json"), '{"compilerOptions":{"strict":true,"noEmit":true}}');
  const { status, stdout } = spawnSync("npx", ["tsc", "--project", folder], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return { status, stdout };
}

/** An object's source. As keys of a Record, `values` must be all of a union and nothing else. */
export function keys(values: string[]): string {
  return JSON.stringify(Object.fromEntries(values.map((value) => [value, 0])));
}
