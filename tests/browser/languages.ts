// The page's own texts, for tests that run in every language.

import { readdirSync } from "node:fs";
import { LANGUAGES } from "../../web/state/preferences/languages";

export { LANGUAGES };

async function textsOf(language) {
  const folder = new URL(`../../web/state/i18n/${language}/`, import.meta.url);
  const files = readdirSync(folder).filter((name) => name !== "index.ts");
  const parts = await Promise.all(files.map((name) => import(new URL(name, folder).href)));
  return [language, Object.assign({}, ...parts)];
}

export const TEXTS = Object.fromEntries(await Promise.all(LANGUAGES.map(textsOf)));

/** Matches exactly the text that `pick` chooses, in whichever language. */
export function inAnyLanguage(pick) {
  return new RegExp(`^(${Object.values(TEXTS).map(pick).join("|")})$`);
}
