// Covers: tools/site package.json
//
// What ships is found from the sources, and must be in licences.txt.

import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { IN_THE_PROGRAMS, IN_THE_SITE } from "../../tools/site/credits";

const licences = readFileSync("dist/licences.txt", "utf8");

/** The system's headers, and those of libraries that ask for no notice. */
const SYSTEM = [
  ...[
    "arpa",
    "dlfcn",
    "fcntl",
    "ifaddrs",
    "net",
    "netinet",
    "poll",
    "pwd",
    "spawn",
    "sys",
    "unistd",
  ],
  // No package holds libpq, and SQLite is in the public domain.
  ...["libpq-fe", "sqlite3"],
  // The compiler's names for vector instructions, of which no code ships.
  ...["immintrin", "wasm_simd128"],
];

/** Each different first group of `pattern`, in the files under `folder`. */
function findAll(folder: string, pattern: RegExp): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(tsx?|css|[ch]pp|h)$/.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"));
  const found = files.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1]));
  expect(found).not.toEqual([]);
  return [...new Set(found)];
}

test("every npm package that the page imports is credited", () => {
  const imported = findAll("web", /(?:from |import ?\(?|url\()"((?:@[\w.-]+\/)?\w[\w.-]*)["/]/g);
  expect(imported).toEqual(expect.arrayContaining(["valibot", "@fontsource/fredoka"]));
  const indirect = ["@preact/signals-core", "workbox-core"];
  const missing = [...imported, ...indirect].filter((name) => !licences.includes(`= ${name} =`));
  expect(missing).toEqual([]);
});

test("every library that the C++ includes is credited", () => {
  const credited = [...IN_THE_SITE, ...IN_THE_PROGRAMS]
    .filter(({ name }) => licences.includes(`= ${name} =`))
    .map(({ include }) => include);
  const included = findAll("src", /#include <([\w-]+)[/.]/g);
  expect(included.filter((name) => ![...credited, ...SYSTEM].includes(name))).toEqual([]);
});

test("so is everybody whom the headers in the WebAssembly name", () => {
  const holder = /(?:SPDX-FileCopyrightText:|\/\/ Copyright) (?:\(C\) )?[\d -]+([\w ,]*\w)/g;
  const libraries = readdirSync("build/wasm/third_party");
  const holders = libraries.flatMap((name) =>
    findAll(realpathSync(`build/wasm/third_party/${name}`), holder),
  );
  expect(holders.filter((name) => !licences.includes(name))).toEqual([]);
});

test("so is the C library in the WebAssembly, with its terms", () => {
  for (const part of [
    "cloudlibc",
    "Nuxi",
    "musl",
    "Rich Felker",
    "Redistributions in binary form",
  ]) {
    expect(licences).toContain(part);
  }
});
