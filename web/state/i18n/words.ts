import { computed, type ReadonlySignal } from "@preact/signals";
import { LANGUAGES, type Language, preferences } from "../preferences/preferences";
import { common as en, type Words } from "./en/common";
import { common as et } from "./et/common";

export const WORDS: Record<Language, Words> = { en, et };

/** Whether a tag such as "et-EE" names this language. */
function matchesLanguage(language: Language, tag: string): boolean {
  return tag.toLowerCase().split("-")[0] === language;
}

const browserLanguage: Language =
  navigator.languages.flatMap((tag) =>
    LANGUAGES.filter((known) => matchesLanguage(known, tag)),
  )[0] ?? "en";

export const language = computed(() => preferences.value.language ?? browserLanguage);

/** A signal of the texts in the current language. */
export function translated<Texts>(texts: Record<Language, Texts>): ReadonlySignal<Texts> {
  return computed(() => texts[language.value]);
}

export const words = translated(WORDS);
export const gameName = computed(() => words.value.title.join(words.value.titleJoin));
