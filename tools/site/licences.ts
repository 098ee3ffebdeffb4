import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { type Credit, IN_THE_PROGRAMS, IN_THE_SITE } from "./credits.ts";

/** These dependencies only build the site, or are in credits.ts. Any other is taken to ship. */
const NOT_SHIPPED = [
  "@iconify-json/fluent-emoji-flat",
  "@resvg/resvg-js",
  "prismjs",
  "subset-font",
  "svgo",
  "typescript",
  "vite",
  "vite-plugin-pwa",
];

const read = (path: string): string => readFileSync(path, "utf8");
const section = (title: string, text: string): string =>
  `==== ${title} ====\n\n${text.trimEnd()}\n`;

function dependenciesOf(folder: string): string[] {
  return Object.keys(JSON.parse(read(`${folder}/package.json`)).dependencies ?? {});
}

/** The npm packages in the site, with all that they depend on. */
function shippedPackages(): string[] {
  const names = new Set(dependenciesOf(".").filter((name) => !NOT_SHIPPED.includes(name)));
  for (const name of names) {
    for (const further of dependenciesOf(`node_modules/${name}`)) names.add(further);
  }
  return [...names].sort();
}

function licenceOf(name: string): string {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((each) => /^LICEN[CS]E/.test(each));
  if (!file) throw new Error(`${folder} has no LICENSE file`);
  return read(`${folder}/${file}`);
}

function noticeOf({ name, holders, terms }: Credit): string {
  const lines = holders.map((holder) => `Copyright (c) ${holder}`);
  return section(
    name,
    [...lines, `Terms, given in full below: ${terms.join(" with ")}`].join("\n"),
  );
}

/** The notices of everything in the site and in the programs. */
export function licencesText(): string {
  const terms = new Set([...IN_THE_SITE, ...IN_THE_PROGRAMS].flatMap((credit) => credit.terms));
  return [
    section("Tic Tac Toe", read("LICENSE")),
    "######## In the site ########\n",
    ...shippedPackages().map((name) => section(name, licenceOf(name))),
    ...IN_THE_SITE.map(noticeOf),
    "######## Also in the server and the command line ########\n",
    ...IN_THE_PROGRAMS.map(noticeOf),
    "######## Terms ########\n",
    ...[...terms].map((name) => section(name, read(`tools/site/terms/${name}.txt`))),
  ].join("\n\n");
}

const ID = "licences:url";
const FILE = "licences.txt";

/** Ships the notices, and lets `import url from "licences:url"` link to them. */
export function licences({ inline }: { inline: boolean }): Plugin {
  return {
    name: "licences",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      // The byte order mark tells a browser the encoding, which a static host may not.
      const source = `\uFEFF${licencesText()}`;
      if (inline) {
        // Browsers refuse to open a data: address in a tab.
        const blob = `new Blob([${JSON.stringify(source)}], { type: "text/plain" })`;
        return `export default URL.createObjectURL(${blob});`;
      }
      this.emitFile({ type: "asset", fileName: FILE, source });
      return `export default "${FILE}";`;
    },
  };
}
