import { computed, signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { language, matchesLanguage } from "../i18n/words";
import { openDialog } from "../navigation/dialogs";
import { isTabVisible } from "../navigation/visibility";
import { preferences } from "../preferences/preferences";

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const voices = signal<SpeechSynthesisVoice[]>([]);

/** Only local voices are used, because a remote one would send the players' names to a server. */
export const voice = computed(() => {
  const usable = voices.value.filter(
    (one) => one.localService && matchesLanguage(language.value, one.lang),
  );
  return usable.find((one) => one.default) ?? usable[0];
});

const speakingVoice = computed(() => {
  const { speech, sound } = preferences.value;
  return speech && sound && isTabVisible.value && openDialog.value === null
    ? voice.value
    : undefined;
});

/** Loads the list of voices. This is slow, so it is done only when speech may be needed. */
export function findVoices(): void {
  if (!synthesis || synthesis.onvoiceschanged) return;
  synthesis.onvoiceschanged = () => {
    voices.value = synthesis.getVoices();
  };
  voices.value = synthesis.getVoices();
}

/** While speech is on, says each new sentence, in place of any that is still being said. */
export function useSpeech(sentence: string | null): void {
  const { speech } = preferences.value;
  const speaker = speakingVoice.value;
  useEffect(() => {
    if (speech) findVoices();
  }, [speech]);
  useLayoutEffect(() => {
    if (!speaker || !sentence) return undefined;
    const utterance = new SpeechSynthesisUtterance(sentence);
    utterance.voice = speaker;
    utterance.lang = speaker.lang;
    synthesis?.speak(utterance);
    return () => synthesis?.cancel();
  }, [speaker, sentence]);
}
