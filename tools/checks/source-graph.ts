// Which files of the repository use which, read from their text.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Each file's text, by its path from the root. */
export type Sources = ReadonlyMap<string, string>;

/** Each file, with the files that it uses. */
export type Graph = Map<string, string[]>;

export function gitFiles(...args: string[]): string[] {
  const [command = "", ...options] = args;
  return execFileSync("git", [command, "-z", ...options], { encoding: "utf8" })
    .split("\0")
    .filter(Boolean);
}

export function readSources(): Sources {
  const paths = gitFiles("ls-files", "--cached", "--others", "--exclude-standard");
  return new Map(paths.filter(existsSync).map((path) => [path, readFileSync(path, "utf8")]));
}

/** The paths that `path` may mean by what it names. Those that exist are the files that it uses. */
function candidates(path: string, text: string): string[] {
  const named = (pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = ""]) => name);
  if (/\.[ch]pp$/.test(path)) {
    const roots = ["src", "tests", "tools", dirname(path)];
    const headers = named(/^#include "(.+)"/gm);
    // Whoever uses a header also uses the source that implements it.
    const source = path.endsWith(".hpp") ? [path.replace(/hpp$/, "cpp")] : [];
    return [...headers.flatMap((name) => roots.map((root) => join(root, name))), ...source];
  }
  if (!/\.(tsx?|css)$/.test(path)) return [];
  const relative = named(/"(\.\.?\/[^"?]+)/g).map((name) => join(dirname(path), name));
  const data = named(/["`](tests\/data\/[^"`]+)/g);
  return [...relative.flatMap((name) => [name, `${name}.ts`, `${name}.tsx`]), ...data];
}

/** By `#include`, `import`, `url()` and the like. */
export function importGraph(sources: Sources): Graph {
  const usedBy = (path: string, text: string) =>
    candidates(path, text).filter((candidate) => sources.has(candidate));
  return new Map([...sources].map(([path, text]) => [path, usedBy(path, text)]));
}

/** `starts`, and every file that they use, directly or not. */
export function reachedFrom(graph: Graph, starts: string[]): Set<string> {
  const reached = new Set(starts);
  for (const path of reached) for (const used of graph.get(path) ?? []) reached.add(used);
  return reached;
}
