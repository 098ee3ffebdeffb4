import { computed } from "@preact/signals";
import { LANGUAGES, type Language, preferences } from "../preferences/preferences";
import { en, type Words } from "./en";
import { et } from "./et";

export const WORDS: Record<Language, Words> = { en, et };

/** Whether a tag such as "et-EE", or Android's "et_EE", names this language. */
export function matchesLanguage(language: Language, tag: string): boolean {
  return tag.toLowerCase().split(/[-_]/)[0] === language;
}

const browserLanguage: Language =
  navigator.languages.flatMap((tag) =>
    LANGUAGES.filter((known) => matchesLanguage(known, tag)),
  )[0] ?? "en";

export const language = computed(() => preferences.value.language ?? browserLanguage);
export const words = computed(() => WORDS[language.value]);
export const gameName = computed(() => words.value.title.join(words.value.titleJoin));
