import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type Plugin, transformWithOxc } from "vite";
import { wordsByLanguage } from "./words.ts";

const MODULE_TAG = '<script type="module"';

/**
 * Emits the splash's script, with its texts in every language, to run before the page's module. It
 * is not bundled or minified, because both would bring in syntax newer than ES5. It is not inline,
 * because the security policy forbids that.
 */
export function splash(path: string): Plugin {
  let fileName = "";
  return {
    name: "splash",
    async buildStart() {
      const { code } = await transformWithOxc(readFileSync(path, "utf8"), path);
      const bare = code.replace(/^\s*(\/\/.*|\/\*\*.*\*\/)\n/gm, "").replace(/^\s+/gm, "");
      const source = `var SPLASH_TEXTS = ${JSON.stringify(await splashTexts())};\n${bare}`;
      fileName = `assets/splash-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
      this.emitFile({ type: "asset", fileName, source });
    },
    transformIndexHtml: {
      order: "post",
      handler: (html) =>
        html.replace(MODULE_TAG, `<script defer src="./${fileName}"></script>\n    ${MODULE_TAG}`),
    },
  };
}

async function splashTexts(): Promise<Record<string, Record<string, string>>> {
  const texts: Record<string, Record<string, string>> = {};
  for (const [language, words] of await wordsByLanguage()) {
    const { title, titleJoin, tooOld, loadFailed, retry } = words;
    texts[language] = { name: title.join(titleJoin), tooOld, loadFailed, retry };
  }
  return texts;
}
