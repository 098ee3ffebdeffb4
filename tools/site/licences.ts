import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** The npm packages whose code or fonts are part of the site. */
const PACKAGES = [
  "preact",
  "@preact/signals",
  "workbox-precaching",
  "lucide",
  "uqr",
  "valibot",
  "@fontsource/fredoka",
  "@fontsource/patrick-hand",
  "@fontsource/cabin-sketch",
  "@fontsource/madimi-one",
  "@fontsource/baloo-2",
  "@fontsource/quicksand",
];

/** These come without a licence file. Their terms are the MIT licence's, like ours. */
const MIT_HOLDERS = {
  "Fluent Emoji": "Copyright (c) Microsoft Corporation.",
  "JSON for Modern C++": "Copyright (c) 2013-2022 Niels Lohmann",
  "musl, in wasi-libc": "Copyright (c) 2005-2020 Rich Felker, et al.",
};

function licenceOf(name: string): string {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((each) => each.startsWith("LICENSE"));
  if (!file) throw new Error(`${folder} has no LICENSE file`);
  return readFileSync(`${folder}/${file}`, "utf8");
}

/** Collects the licence notices of everything in the site into licences.txt. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const ours = readFileSync("LICENSE", "utf8");
      const notices = [
        ["Tic Tac Toe", ours],
        ...PACKAGES.map((name) => [name, licenceOf(name)]),
        ...Object.entries(MIT_HOLDERS).map(([name, holder]) => [
          name,
          ours.replace(/^Copyright .*$/m, holder),
        ]),
      ];
      const source = notices.map(([name, text]) => `==== ${name} ====\n\n${text}`).join("\n\n");
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
