import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { notify, resetNotice } from "../notices/notices";
import { chooseLanguage, type Language } from "../preferences/languages";
import { preferences } from "../preferences/preferences";
import { common } from "./en/common";
import type { Translation } from "./translation";

/** Each is one file of the site, fetched when its language is first wanted. */
const TRANSLATIONS = import.meta.glob<Translation>("./*/index.ts", { import: "default" });

const shown = signal<{ language: Language; translation?: Translation }>({ language: "en" });

/** The player's choice, or else the browser's. */
export const wantedLanguage = computed(() =>
  chooseLanguage([preferences.value.language ?? "", ...navigator.languages]),
);

/** The language on the screen. It becomes the wanted one once that has been fetched. */
export const language = computed(() => shown.value.language);

async function fetchTranslation(code: string): Promise<Translation | undefined> {
  return TRANSLATIONS[`./${code}/index.ts`]?.();
}

/** Starts a fetch early. `loadLanguage` reports any failure. */
export function prefetchLanguage(code: string): void {
  fetchTranslation(code).catch(() => undefined);
}

/** Shows the page in this language, unless another is wanted by the time that it arrives. */
export async function loadLanguage(wanted: Language): Promise<void> {
  resetNotice("language");
  if (wanted === language.peek()) return;
  try {
    const translation = await fetchTranslation(wanted);
    if (wanted === wantedLanguage.peek()) shown.value = { language: wanted, translation };
  } catch {
    if (wanted === wantedLanguage.peek()) notify({ kind: "language" });
  }
}

/** A signal of one part of the texts, in the language on the screen. */
export function translated<Part extends keyof Translation>(
  part: Part,
  english: Translation[Part],
): ReadonlySignal<Translation[Part]> {
  return computed(() => shown.value.translation?.[part] ?? english);
}

export const words = translated("common", common);
export const gameName = computed(() => words.value.title.join(words.value.titleJoin));
