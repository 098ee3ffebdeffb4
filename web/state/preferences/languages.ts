/** Each language's own name, in the chooser's order. A code names a folder of state/i18n. */
export const LANGUAGE_NAMES = {
  de: "Deutsch",
  et: "Eesti",
  en: "English",
  es: "Español",
  fr: "Français",
  pt: "Português",
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first of ours that these tags name, whatever its region: "es-MX" names Spanish. */
export function chooseLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return codes.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? "en";
}
