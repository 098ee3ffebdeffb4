// Finds the tests that an edit can affect: those that use the edited file, directly or not. A test
// that starts a program or opens the page imports none of it, so it names what it runs in a comment:
//
//     // Covers: src/cli/arena_command.cpp web/features/learn

import { dirname } from "node:path";
import { type Graph, importGraph, reachedFrom, type Sources } from "./source-graph";

const TEST = /^tests\/.*(_test\.cpp|_target\.cpp|\.test\.ts|\.spec\.ts)$/;

const RUNS_THE_PRODUCT = /^tests\/(?!checks\/).*\.ts$/;

/** Only the linters, the type checker and tests/checks read these, and they always run. */
const UNTESTED = /\.md$|^(bench|docs|\.github)\/|^\.clang-|^biome\.json$/;

function filesIn(sources: Sources, place: string): string[] {
  const isInside = (path: string) =>
    place === "." || path === place || path.startsWith(`${place}/`);
  return [...sources.keys()].filter(isInside);
}

function coveredBy(sources: Sources, test: string): string[] {
  const lines = [...(sources.get(test) ?? "").matchAll(/^\/\/ Covers: (.*)/gm)];
  const places = lines.flatMap(([, names = ""]) => names.split(" "));
  if (places.length === 0 && RUNS_THE_PRODUCT.test(test)) {
    throw new Error(`${test} needs a comment that starts "// Covers: "`);
  }
  return places.flatMap((place) => {
    const files = filesIn(sources, place);
    if (files.length === 0) throw new Error(`${test} covers ${place}, which does not exist`);
    return files;
  });
}

/** The shell imports every feature. A test of the shell names the features that it opens. */
function withoutFeaturesOfShell(graph: Graph): Graph {
  const isFollowed = (path: string, used: string) =>
    !(path.startsWith("web/shell/") && used.startsWith("web/features/"));
  return new Map(
    [...graph].map(([path, all]) => [path, all.filter((used) => isFollowed(path, used))]),
  );
}

export function affectedTests(sources: Sources, edited: string[]): string[] {
  const imports = importGraph(sources);
  const imported = new Set([...imports.values()].flat());
  const graph = withoutFeaturesOfShell(imports);
  const tests = [...sources.keys()].filter((path) => TEST.test(path));
  const reach = tests.map((test) => reachedFrom(graph, [test, ...coveredBy(sources, test)]));

  // Where no test is found, the search widens to the folder, and in the end to everything.
  const testsOf = (place: string): string[] => {
    const files = filesIn(sources, place);
    const found = tests.filter((_, index) => files.some((file) => reach[index]?.has(file)));
    return found.length > 0 || place === "." ? found : testsOf(dirname(place));
  };
  // A file that nothing imports, such as main.cpp or CMakeLists.txt, stands for its folder.
  const placeOf = (path: string) => (imported.has(path) || TEST.test(path) ? path : dirname(path));

  const places = edited.filter((path) => !UNTESTED.test(path)).map(placeOf);
  return [...new Set(places.flatMap(testsOf))].sort();
}
