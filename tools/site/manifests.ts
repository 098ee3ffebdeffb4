import type { Plugin } from "vite";
import { manifestFile } from "../../web/shell/app/manifest-file.ts";
import { wordsByLanguage } from "./words.ts";

const ICONS = [192, 512].flatMap((size) =>
  ["any", "maskable"].map((purpose) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  })),
);

/** Emits a web app manifest for each language. They share a start address, and so are one app. */
export function manifests(background: string): Plugin {
  return {
    name: "manifests",
    async buildStart() {
      for (const [lang, { title, titleJoin, tagline }] of await wordsByLanguage()) {
        const name = title.join(titleJoin);
        const source = JSON.stringify({
          name,
          short_name: name,
          description: tagline,
          lang,
          start_url: "./",
          scope: "./",
          display: "standalone",
          background_color: background,
          theme_color: background,
          icons: ICONS,
        });
        this.emitFile({ type: "asset", fileName: manifestFile(lang), source });
      }
    },
  };
}
