// Cuts the characters of the first English game out of a font, into build/fonts. That is a third
// of it.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const FOLDER = "build/fonts";

/** A face in the style sheet that names a file in that folder, and then the characters it has. */
const FACE = /build\/fonts\/(([a-z]+)-[\w-]+\.woff2)"\);\s+unicode-range:([^;]+)/g;

/** The font's own copyright and licence notices. */
const NOTICES = [0, 13, 14];

function charactersIn(ranges: string): string {
  return [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)]
    .flatMap(([, first = "", last = first]) => {
      const [from, to] = [Number.parseInt(first, 16), Number.parseInt(last, 16)];
      return Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at));
    })
    .join("");
}

/** Makes each such file from the one of the same name in its `@fontsource` package. */
export function basicFonts(styleSheet: string): Plugin {
  return {
    name: "basic-fonts",
    async buildStart() {
      mkdirSync(FOLDER, { recursive: true });
      for (const [, file, family, ranges = ""] of readFileSync(styleSheet, "utf8").matchAll(FACE)) {
        const whole = readFileSync(`node_modules/@fontsource/${family}/files/${file}`);
        const part = await subsetFont(whole, charactersIn(ranges), {
          targetFormat: "woff2",
          keepFeatures: ["kern", "tnum"],
          dropTables: ["STAT"],
          preserveNameIds: NOTICES,
        });
        writeFileSync(`${FOLDER}/${file}`, part);
      }
    },
  };
}
