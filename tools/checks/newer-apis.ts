// Finds what a built script uses that the oldest supported Safari lacks, by MDN's compatibility
// data. The scripts have no types, so it goes by names: see `findNewerApis`.

import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { type AnyNode, parse } from "acorn";

export const OLDEST_SAFARI = 15.4;

const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

export interface Api {
  /** A global's name, such as "AbortSignal". */
  owner: string;
  /** Absent for the global itself. */
  member?: string;
  isSupported: boolean;
}

function isSupported({ __compat }: Identifier): boolean {
  return [__compat?.support.safari_ios ?? []]
    .flat()
    .some(({ version_added, flags, prefix, alternative_name }) => {
      const since = Number.parseFloat(String(version_added).replace("≤", ""));
      return since <= OLDEST_SAFARI && !flags && !prefix && !alternative_name;
    });
}

/** The data also has entries for events, options and behaviours, whose keys have underscores. */
function membersOf(feature: Identifier): [string, Identifier][] {
  return Object.entries(feature)
    .map(([key, member]): [string, Identifier] => [
      key.replace(/_static$/, ""),
      member as Identifier,
    ])
    .filter(([key]) => /^[a-z]+$/i.test(key));
}

/** Every global of JavaScript and the DOM, and each of its members. */
export const APIS: Api[] = [
  ...membersOf(data.api),
  ...membersOf(data.javascript.builtins as Identifier),
  ["WebAssembly", data.webassembly.api] as [string, Identifier],
].flatMap(([owner, feature]) => [
  { owner, isSupported: isSupported(feature) },
  ...membersOf(feature).map(([member, more]) => ({
    owner,
    member,
    isSupported: isSupported(more),
  })),
]);

const OLD_NAMES = new Set(
  APIS.filter((api) => api.isSupported).map((api) => api.member ?? api.owner),
);
const NEW_APIS = APIS.filter((api) => !api.isSupported);
/** The DOM's one-word names, such as `subscribe`, are too often a script's own. */
const NEW_MEMBERS = new Set(
  NEW_APIS.filter(({ owner, member = "" }) => !(owner in data.api) || /[A-Z]/.test(member)).map(
    (api) => api.member,
  ),
);
const GLOBAL_OBJECTS = ["Window", "WorkerGlobalScope"];
/** Such as "Temporal", "abortsignal.timeout" and "navigator.useractivation". */
const NEW_PATHS = new Set(
  NEW_APIS.map(({ owner, member }) => {
    if (!member) return owner;
    return GLOBAL_OBJECTS.includes(owner) && !OLD_NAMES.has(member)
      ? member
      : `${owner}.${member}`.toLowerCase();
  }),
);

function* nodesOf(value: unknown): Generator<AnyNode> {
  if (typeof value !== "object" || value === null) return;
  const node = value as AnyNode;
  if (node.type) yield node;
  for (const [key, child] of Object.entries(node)) {
    // The name after a dot, or before a colon, is not a variable.
    const isName = (key === "property" || key === "key") && "computed" in node && !node.computed;
    if (!isName) yield* nodesOf(child);
  }
}

const nameOf = (node: AnyNode): string => (node.type === "Identifier" ? node.name : "");

/**
 * Reports newer syntax, a newer global, a newer member of a global, and a call of a method whose
 * name only newer APIs have. It misses a newer property or option of any other object.
 */
export function findNewerApis(script: string): string[] {
  // Safari 15.4 has all the syntax of ES2022 but for the two cases below.
  const nodes = [...nodesOf(parse(script, { ecmaVersion: 2022, sourceType: "module" }))];
  const ownNames = new Set(nodes.map((node) => ("key" in node ? nameOf(node.key) : "")));
  const found = new Set<string>();
  for (const node of nodes) {
    if (node.type === "StaticBlock") found.add("static {}");
    if (node.type === "Identifier" && NEW_PATHS.has(node.name)) found.add(node.name);
    if (node.type === "MemberExpression" && !node.computed) {
      const path = `${nameOf(node.object)}.${nameOf(node.property)}`;
      if (NEW_PATHS.has(path.toLowerCase())) found.add(path);
    }
    if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
      const name = node.callee.computed ? "" : nameOf(node.callee.property);
      if (NEW_MEMBERS.has(name) && !OLD_NAMES.has(name) && !ownNames.has(name)) found.add(name);
    }
  }
  // The build turns such a literal into a string for `RegExp`, which then throws.
  if (/\(\?<[=!]/.test(script)) found.add("lookbehind");
  return [...found];
}
