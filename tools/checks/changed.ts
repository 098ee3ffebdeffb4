// Prints the parts of `./run test` that the edits since a commit can affect: one a line, each
// followed by the arguments that narrow it.
//
//     changed.ts COMMIT

import { basename } from "node:path";
import { affectedTests } from "./affected-tests";
import { gitFiles, readSources } from "./source-graph";

function partAndArgument(test: string): [string, string] {
  const [, folder = ""] = test.split("/");
  if (folder === "fuzz") return ["fuzz", basename(test, "_target.cpp")];
  return test.endsWith(".cpp") ? ["core", folder] : [folder, test];
}

const edited = [
  ...gitFiles("diff", "--name-only", "--no-renames", process.argv[2] ?? "HEAD", "--"),
  ...gitFiles("ls-files", "--others", "--exclude-standard"),
];

const parts = new Map<string, Set<string>>();
for (const [part, argument] of affectedTests(readSources(), edited).map(partAndArgument)) {
  parts.set(part, (parts.get(part) ?? new Set<string>()).add(argument));
}
// clang-tidy's cache knows which targets are affected.
if (edited.some((path) => /\.[ch]pp$|^\.clang-tidy$|cmake/i.test(path)))
  parts.set("tidy", new Set());

for (const [part, args] of parts) console.log([part, ...args].join(" "));
