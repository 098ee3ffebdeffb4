import { computed, signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { language } from "../i18n/words";
import { isScreenVisible } from "../navigation/visibility";
import { preferences } from "../preferences/preferences";
import { GESTURES } from "./audio";
import { chooseVoice } from "./voices";

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const voices = signal<SpeechSynthesisVoice[]>([]);
/** The sentence on the screen, while it is to be spoken. */
let currentSentence = "";
/** The browser has let the page speak, so it needs no more gestures. */
let isUnlocked = false;

export const voice = computed(() => chooseVoice(voices.value, language.value, navigator.languages));

const isSpeechOn = computed(() => preferences.value.speech && preferences.value.sound);

/** Loads the list of voices. This is slow, so it is done only when speech may be needed. */
export function findVoices(): void {
  if (!synthesis || voices.peek().length > 0) return;
  synthesis.onvoiceschanged = () => {
    voices.value = synthesis.getVoices();
  };
  voices.value = synthesis.getVoices();
}

/** While speech is on, says each new sentence, in place of any that is still being said. */
export function useSpeech(sentence: string | null): void {
  const { speech } = preferences.value;
  const speaker = isSpeechOn.value && isScreenVisible.value ? voice.value : undefined;
  useEffect(() => {
    if (speech) findVoices();
  }, [speech]);
  useLayoutEffect(() => {
    if (!speaker || !sentence) return undefined;
    currentSentence = sentence;
    speak(speaker);
    return () => {
      currentSentence = "";
      synthesis?.cancel();
    };
  }, [speaker, sentence]);
}

/** The same as a component. */
export function Speech({ sentence }: { sentence: string | null }): null {
  useSpeech(sentence);
  return null;
}

/**
 * iOS drops all speech until `speak` is called inside a gesture, and Chrome until the first tap. So
 * that tap repeats the lost sentence. If there is none, an empty one unlocks those that follow.
 */
export function unlockSpeechOnGesture(): void {
  const unlock = ({ type }: Event): void => {
    if (isUnlocked || !isSpeechOn.peek()) return;
    // Safari 15 does not say when its voices have loaded.
    findVoices();
    const speaker = voice.peek();
    if (!speaker) return;
    if (!synthesis?.speaking) speak(speaker);
    // A key or a lifted finger does not always count as a gesture.
    if (type === "click") isUnlocked = true;
  };
  for (const type of GESTURES) addEventListener(type, unlock);
}

function speak(speaker: SpeechSynthesisVoice): void {
  const utterance = new SpeechSynthesisUtterance(currentSentence);
  utterance.voice = speaker;
  // Chrome on Android goes by the language alone.
  utterance.lang = speaker.lang;
  utterance.onstart = () => {
    isUnlocked = true;
  };
  synthesis?.speak(utterance);
}
