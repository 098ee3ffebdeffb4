// Builds the game as one HTML file, which works from a disk. Vite inlines the fonts, pictures and
// workers, which leaves a script and a style sheet for one-file-page.ts to put into the page.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Plugin, transformWithOxc } from "vite";
import { oneFilePage } from "./one-file-page.ts";

/** Vite's mode for this build. web/foundation/core/one-file.ts tells the page. */
export const ONE_FILE_MODE = "one-file";

const PAGE = "index.html";

/** Only a site can be installed, and there is nothing to preload. */
const SITE_LINKS = /^ *<link rel="(apple-touch-icon|manifest|preload)".*\n/gm;

/**
 * Vite keeps an icon as a file unless it is asked not to. It decides once for each picture, so
 * the logo would then be a file wherever else it is shown, if the icon happened to come first.
 */
const ICON_ADDRESS = /(?<=<link rel="icon" href=")[^"]+/;

/** The script is compressed as a whole too, but gzip finds little in what is already base64. */
function gzippedWasm(): Plugin {
  return {
    name: "gzipped-wasm",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(".wasm?url")) return undefined;
      const bytes = gzipSync(readFileSync(id.slice(0, -"?url".length)), { level: 9 });
      return `export default "data:application/gzip;base64,${bytes.toString("base64")}";`;
    },
  };
}

function inlineEverything(unpackerPath: string): Plugin {
  return {
    name: "one-file",
    enforce: "post",
    config: () => ({
      resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
      worker: { plugins: () => [gzippedWasm()] },
      build: {
        outDir: "../build/one-file",
        assetsInlineLimit: () => true,
        chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
        cssCodeSplit: false,
        rolldownOptions: { output: { codeSplitting: false } },
      },
    }),
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace(SITE_LINKS, "").replace(ICON_ADDRESS, "$&?inline"),
    },
    // Last of all, because Vite finishes the script and the style sheet in this hook too.
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        const take = (name: string): string => {
          const file = bundle[name] ?? this.error(`The build has no ${name}`);
          delete bundle[name];
          return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
        };
        const unpacker = await transformWithOxc(readFileSync(unpackerPath, "utf8"), unpackerPath);
        const source = oneFilePage(take(PAGE), take, unpacker.code);
        const left = Object.keys(bundle);
        if (left.length > 0) this.error(`These are not in the one file: ${left.join(", ")}`);
        this.emitFile({ type: "asset", fileName: "tictactoe.html", source });
      },
    },
  };
}

export function oneFile(unpackerPath: string): Plugin[] {
  return [gzippedWasm(), inlineEverything(unpackerPath)];
}
