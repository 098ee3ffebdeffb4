// Checks the imports between the folders of web/ against the table in docs/architecture.md. A
// folder may import from any lower floor. On its own floor it may import the folders that its row
// names, and whatever those may import. A row may name only earlier rows, which rules out circles.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const TABLE = /^\| Folder \| Job \| Uses on its floor \|\n.*\n((?:\|.*\n)+)/m;
const ROW = /^\| `([\w-]+)\/([\w-]+)` \|.*\|(.*)\|$/gm;

/** Any relative path in quotes or `url()`, so type-only, dynamic, worker and CSS imports count. */
const RELATIVE_PATH = /["'`(](\.\.?\/[^"'`)]*)/g;

type Report = (problem: string) => void;

/** Returns one message for each problem in the project at `root`. */
export function checkPageLayers(root: string): string[] {
  const problems: string[] = [];
  const manual = readFileSync(`${root}/docs/architecture.md`, "utf8");
  const table = readTable(manual, (problem) => problems.push(`docs/architecture.md: ${problem}`));
  const unused = new Set(table.keys());

  for (const file of readdirSync(`${root}/web`, { recursive: true, encoding: "utf8" }).sort()) {
    if (!/\.(tsx?|css)$/.test(file) || file.endsWith(".d.ts")) continue;
    const folder = folderOf(file);
    const allowed = table.get(folder);
    unused.delete(folder);
    if (!allowed) {
      problems.push(`web/${file}: the table of floors has no row for ${folder}`);
      continue;
    }
    for (const [index, line] of readFileSync(`${root}/web/${file}`, "utf8").split("\n").entries()) {
      for (const [, path = ""] of line.matchAll(RELATIVE_PATH)) {
        const target = folderOf(posix.join(posix.dirname(file), path));
        // The WebAssembly modules come from the build folder.
        if (allowed.has(target) || target === "../build") continue;
        problems.push(`web/${file}:${index + 1}: ${folder} may not import ${target}`);
      }
    }
  }
  for (const folder of unused) problems.push(`docs/architecture.md: web/${folder} does not exist`);
  return problems;
}

/** Such as "state/match", for a path inside web/. */
function folderOf(path: string): string {
  return path.split("/").slice(0, 2).join("/");
}

/** Each folder, with every folder that it may import. */
function readTable(manual: string, report: Report): Map<string, Set<string>> {
  const table = new Map<string, Set<string>>();
  let currentFloor: string | undefined;
  let lowerFolders: string[] = [];
  for (const [, floor, name, uses = ""] of (TABLE.exec(manual)?.[1] ?? "").matchAll(ROW)) {
    const folder = `${floor}/${name}`;
    if (floor !== currentFloor) {
      currentFloor = floor;
      lowerFolders = [...table.keys()];
      if (lowerFolders.some((lower) => lower.startsWith(`${floor}/`))) {
        report(`${folder} is not with the other rows of its floor`);
      }
    }
    if (table.has(folder)) report(`${folder} has two rows`);
    const allowed = new Set([folder, ...lowerFolders]);
    for (const used of uses.match(/[\w-]+/g) ?? []) {
      const reach = table.get(`${floor}/${used}`);
      if (!reach) report(`${folder} uses ${used}, which is not an earlier row of its floor`);
      for (const further of reach ?? []) allowed.add(further);
    }
    table.set(folder, allowed);
  }
  return table;
}
