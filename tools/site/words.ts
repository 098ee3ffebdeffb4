import { readdirSync } from "node:fs";
import { runnerImport } from "vite";
import type { Words } from "../../web/state/i18n/en/common.ts";
import type { site } from "../../web/state/i18n/en/site.ts";

const I18N = "web/state/i18n";

/** The page's texts in each language, for what the build writes in those languages. */
export async function wordsByLanguage(): Promise<[language: string, words: Words & typeof site][]> {
  const folders = readdirSync(I18N, { withFileTypes: true }).filter((each) => each.isDirectory());
  return Promise.all(
    folders.map(async ({ name }) => {
      const folder = `./${I18N}/${name}`;
      const page = await runnerImport<{ common: Words }>(`${folder}/common.ts`);
      const built = await runnerImport<{ site: typeof site }>(`${folder}/site.ts`);
      return [name, { ...page.module.common, ...built.module.site }];
    }),
  );
}
