import { readdirSync } from "node:fs";
import { runnerImport } from "vite";
import type { Words } from "../../web/state/i18n/en/common.ts";

const I18N = "web/state/i18n";

/** The page's texts in each language, for what the build writes in those languages. */
export async function wordsByLanguage(): Promise<[language: string, words: Words][]> {
  const folders = readdirSync(I18N, { withFileTypes: true }).filter((each) => each.isDirectory());
  return Promise.all(
    folders.map(async ({ name }) => {
      const { module } = await runnerImport<{ common: Words }>(`./${I18N}/${name}/common.ts`);
      return [name, module.common];
    }),
  );
}
