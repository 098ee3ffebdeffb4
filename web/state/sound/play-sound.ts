import { playNotes } from "./audio";
import { type SoundName, TUNES } from "./tunes";

export function playSound(name: SoundName): void {
  playNotes(TUNES[name]);
}
