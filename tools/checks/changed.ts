// Prints the parts of `./run test` that the edits since a commit can affect: one a line, each
// followed by the arguments that narrow it.
//
//     changed.ts COMMIT

import { affectedTests } from "./affected-tests";
import { gitFiles, readSources } from "./source-graph";

function partAndArguments(test: string): [string, ...string[]] {
  const [, folder = ""] = test.split("/");
  // A file there may hold several targets, and all of them together are quick.
  if (folder === "fuzz") return ["fuzz"];
  return test.endsWith(".cpp") ? ["core", folder] : [folder, test];
}

const edited = [
  ...gitFiles("diff", "--name-only", "--no-renames", process.argv[2] ?? "HEAD", "--"),
  ...gitFiles("ls-files", "--others", "--exclude-standard"),
];

const parts = new Map<string, Set<string>>();
for (const [part, ...args] of affectedTests(readSources(), edited).map(partAndArguments)) {
  parts.set(part, new Set([...(parts.get(part) ?? []), ...args]));
}
// clang-tidy's cache knows which targets are affected.
if (edited.some((path) => /\.[ch]pp$|^\.clang-tidy$|cmake/i.test(path)))
  parts.set("tidy", new Set());

for (const [part, args] of parts) console.log([part, ...args].join(" "));
