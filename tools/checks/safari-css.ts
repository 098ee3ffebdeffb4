// Finds what a built style sheet asks of the oldest Safari that plays, by MDN's compatibility data.

import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data/types";
import postcss, { type AtRule, type Declaration } from "postcss";
import { OLDEST_SAFARI } from "./newer-apis";

const { css }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** What Safari 15.4 skips at no cost to a game, and what it does instead. */
const HARMLESS = new Set([
  "@page", // The puzzle sheet prints with the printer's margins.
  "scrollbar-color", // Its scroll bars have no track to colour.
  "cursor: default", // An iPad's pointer keeps its own shape.
  "cursor: pointer",
  "forced-colors", // Apple's systems have no such mode.
  "overscroll-behavior", // The page behind a dialog may bounce.
  "overscroll-behavior: contain",
  "scripting", // Without JavaScript, the splash also says that the game could not be loaded.
  "scrollbar-width", // A zoomed board shows the system's scroll bars while it moves.
  "size-adjust", // Notepad's handwriting is a little smaller.
  "text-wrap", // The lines of a sentence are less even.
  "text-wrap: balance",
]);

/** The data names these units by their families. */
const UNIT_FAMILIES: [RegExp, string][] = [
  [/^cq(w|h|i|b|min|max)$/, "container_query_length_units"],
  [/^dv(w|h|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
];

function child(parent: Identifier | undefined, ...path: string[]): Identifier | undefined {
  return path.reduce((node, name) => node?.[name], parent);
}

/** Whether an iPad with the oldest Safari lacks it. What the data does not list counts as there. */
function isLacking(feature: Identifier | undefined, prefix?: string): boolean {
  const support = feature?.__compat?.support.safari_ios;
  if (!support) return false;
  return ![support].flat().some(({ version_added, version_removed, ...form }) => {
    const since = parseFloat(String(version_added).replace("≤", ""));
    const isThere =
      since <= OLDEST_SAFARI && !(parseFloat(String(version_removed)) <= OLDEST_SAFARI);
    return isThere && !form.alternative_name && (!form.prefix || form.prefix === prefix);
  });
}

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1] ?? "");
}

function lackedByDeclaration({ prop, value: whole, parent }: Declaration): string[] {
  const value = whole.replace(/url\([^)]*\)|"[^"]*"|--[\w-]+|#\w+/g, "");
  const isDescriptor = parent?.type === "atrule" && parent.name === "font-face";
  const property = child(isDescriptor ? child(css, "at-rules", "font-face") : css.properties, prop);
  const hasPrefixedTwin = parent?.some((node) => "prop" in node && node.prop === `-webkit-${prop}`);
  const prefix = hasPrefixedTwin ? "-webkit-" : undefined;

  const keywords = matches(value, /(?<![\w.-])([a-z][a-z-]*)(?![\w(-])/g).filter((keyword) =>
    isLacking(child(property, keyword), prefix),
  );
  const functions = matches(value, /([a-z][a-z-]*)\(/g).filter((name) =>
    [[], ["color"], ["image"], ["gradient"], ["basic-shape"]].some((family) =>
      isLacking(child(css.types, ...family, name)),
    ),
  );
  const units = matches(value, /\d([a-z]+)/g).filter((unit) => {
    const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
    return isLacking(child(css.types, "length", family ?? unit));
  });
  return [
    ...(isLacking(property, prefix) ? [prop] : keywords.map((keyword) => `${prop}: ${keyword}`)),
    ...functions.map((name) => `${name}()`),
    ...units,
  ];
}

function lackedByAtRule({ name, params }: AtRule): string[] {
  const rule = child(css, "at-rules", name);
  if (isLacking(rule)) return [`@${name}`];
  if (name !== "media") return [];
  return [
    ...matches(params, /\((?:min-|max-)?([a-z-]+)/g).filter((each) => isLacking(child(rule, each))),
    // Both came with level 4 of media queries, in Safari 16.4.
    ...(/[<>=]/.test(params) ? [`a range in ${params}`] : []),
    ...(/\bor\b|\(\s*\(|\bnot\s*\(/.test(params) ? [`a condition in ${params}`] : []),
  ];
}

/** The features in a style sheet that Safari 15.4 lacks and a player would miss. */
export function lackedBySafari(styleSheet: string): string[] {
  const lacked: string[] = [];
  postcss.parse(styleSheet).walk((node) => {
    if (node.type === "decl") lacked.push(...lackedByDeclaration(node));
    if (node.type === "atrule") lacked.push(...lackedByAtRule(node));
    if (node.type === "rule") {
      const pseudos = matches(node.selector, /:([a-z][a-z-]*)/g);
      lacked.push(
        ...pseudos
          .filter((name) => isLacking(child(css.selectors, name)))
          .map((name) => `:${name}`),
      );
    }
    if (node.type !== "decl" && node.parent?.type === "rule") lacked.push("nesting");
  });
  return [...new Set(lacked)].filter((feature) => !HARMLESS.has(feature));
}
