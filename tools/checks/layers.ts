// Checks the folders of src/ and web/ against their tables in docs/architecture.md. A folder of
// src/ may include the folders that its row names, and whatever those may include. A row may name
// only earlier rows. The rules for web/ are in page-layers.ts.

import { readdirSync, readFileSync } from "node:fs";
import { checkPageLayers } from "./page-layers";

const PAGE = "docs/architecture.md";

/** The only outside headers that the core may include. None does I/O or starts threads. */
const PURE_HEADERS = new Set(
  `algorithm array bit cassert charconv chrono cmath compare concepts cstddef cstdint cstdlib
  functional initializer_list iterator limits map memory numeric optional ranges set span string
  string_view tuple type_traits utility variant vector immintrin.h wasm_simd128.h
  rapidjson/reader.h utf8/core.h`.split(/\s+/),
);

/** Also declared by those headers, but banned: clocks, `rand`, `getenv`, output, exceptions. */
const IMPURE =
  /::now\b|\b(?:std::(?:time|clock)|s?rand|getenv|system|exit|f?printf|f?puts|fopen)\(|\b(?:throw|try|catch|thread_local)\b/;

function fail(place: string, cause: string): void {
  console.error(`${place}: ${cause}`);
  process.exitCode = 1;
}

/** Each folder, with every folder that it may include. */
function readTable(): Map<string, Set<string>> {
  const table = /^\| Folder \| Job \| Uses \|\n.*\n((?:\|.*\n)+)/m.exec(readFileSync(PAGE, "utf8"));
  const reach = new Map<string, Set<string>>();
  for (const [, folder = "", uses = ""] of (table?.[1] ?? "").matchAll(
    /^\| `(\w+)` \|.*\| (.*) \|$/gm,
  )) {
    const allowed = new Set([folder]);
    for (const used of uses === "the standard library" ? [] : uses.split(/[,;] /)) {
      if (!reach.has(used)) fail(PAGE, `${folder} uses ${used}, which is not an earlier row`);
      for (const further of reach.get(used) ?? []) allowed.add(further);
    }
    reach.set(folder, allowed);
  }
  return reach;
}

function checkSource(path: string, allowed: Set<string>, isCore: boolean): void {
  for (const [index, line] of readFileSync(path, "utf8").split("\n").entries()) {
    const place = `${path}:${index + 1}`;
    const [, quote, header = ""] = /^\s*#\s*include\s*(["<])(.*?)[">]/.exec(line) ?? [];
    const folder = header.split("/")[0] ?? "";
    if (quote === '"' || reach.has(folder)) {
      if (!allowed.has(folder) || header.includes("..")) {
        fail(place, `${PAGE} does not let this folder include ${header}`);
      }
    } else if (isCore && quote && !PURE_HEADERS.has(header)) {
      fail(place, `<${header}> is not among the headers that the core may include`);
    }
    const code = line.replace(/"(?:\\.|[^"\\])*"|\/\/.*/g, "");
    const impurity = isCore && IMPURE.exec(code)?.[0];
    if (impurity) fail(place, `the core has no I/O, clock, threads or exceptions: ${impurity}`);
  }
}

const reach = readTable();
// The core is whatever goes into WebAssembly.
const core = new Set(reach.get("wasm"));
if (!core.delete("wasm")) fail(PAGE, "the table of folders has no row for wasm");

for (const folder of readdirSync("src")) {
  const allowed = reach.get(folder);
  if (!allowed) {
    fail(PAGE, `the table of folders has no row for src/${folder}`);
    continue;
  }
  for (const name of readdirSync(`src/${folder}`, { recursive: true, encoding: "utf8" })) {
    if (/\.[ch]pp$/.test(name)) checkSource(`src/${folder}/${name}`, allowed, core.has(folder));
  }
}

for (const problem of checkPageLayers(".")) {
  console.error(problem);
  process.exitCode = 1;
}
