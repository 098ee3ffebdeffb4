import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Token } from "prismjs";
import type { Plugin } from "vite";

const require = createRequire(import.meta.url);
const Prism: typeof import("prismjs") = require("prismjs");
require("prismjs/components/index.js")(["cpp", "tsx"]);

const PREFIX = "excerpt:";
/** An excerpt is for a child to read. */
const MAX_LINES = 12;

/** A piece of a line: its kind, such as "keyword", and its text. */
type Piece = [kind: string, text: string];

/** The code between each `// #region NAME` and the next `// #endregion`, without its indentation. */
export function regionOf(source: string, name: string): string {
  const pattern = new RegExp(`^( *)// #region ${name}\n([^]*?)\n *// #endregion$`, "gm");
  const parts = [...source.matchAll(pattern)].map(([, indent, code = ""]) =>
    code.replace(new RegExp(`^${indent}`, "gm"), ""),
  );
  if (parts.length === 0) throw new Error(`there is no region "${name}"`);
  const code = parts.join("\n\n");
  if (code.split("\n").length > MAX_LINES) {
    throw new Error(`the region "${name}" has more than ${MAX_LINES} lines`);
  }
  return code;
}

function piecesOf(token: Token["content"], kind = ""): Piece[] {
  if (typeof token === "string") return [[kind, token]];
  if (Array.isArray(token)) return token.flatMap((each) => piecesOf(each, kind));
  return piecesOf(token.content, token.type);
}

/** Each line of `code`, in coloured pieces. */
export function colour(code: string, file: string): Piece[][] {
  const grammar = Prism.languages[/\.[ch]pp$/.test(file) ? "cpp" : "tsx"] ?? {};
  return code.split("\n").map((line) => piecesOf(Prism.tokenize(line, grammar)));
}

/**
 * Lets `import code from "excerpt:src/rules/board.cpp#row"` take that region out of the source, for
 * Roboto's lab. The build fails if it is missing or too long.
 */
export function excerpts(): Plugin {
  // Vite would take an id that ends in ".tsx#name" for a script to compile.
  const idOf = (path: string): string => `\0${PREFIX}${encodeURIComponent(path)}`;
  return {
    name: "excerpts",
    resolveId: (id) => (id.startsWith(PREFIX) ? idOf(id.slice(PREFIX.length)) : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const [file = "", name = ""] = decodeURIComponent(id.slice(PREFIX.length + 1)).split("#");
      const lines = colour(regionOf(readFileSync(file, "utf8"), name), file);
      return `export default ${JSON.stringify({ file, lines })};`;
    },
  };
}
