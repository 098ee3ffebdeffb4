import { signal } from "@preact/signals";

/** Speech is off when a first visit begins, so its code is not in the first load. */
export const speechCode = signal<typeof import("./speech") | null>(null);

/** Call this in the tap that turns speech on. iOS needs such a tap, and the code may come later. */
export function unlockSpeechEarly(): void {
  if (!speechCode.peek()) globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}
