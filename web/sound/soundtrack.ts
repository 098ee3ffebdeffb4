import { computed, type ReadonlySignal } from "@preact/signals";
import { isWatched } from "../app/attention";
import type { MatchEvent, View } from "../core/protocol";
import { playersOf } from "../players/players";
import { statusSentence } from "../status/sentences";
import { words } from "../words/words";
import { playSound, wakeSpeakerOnTouch } from "./speaker";
import { speakEach } from "./speech";
import type { SoundName } from "./tunes";

/** Gives the match its sounds and its speech. */
export function startSoundtrack(view: ReadonlySignal<View>): void {
  wakeSpeakerOnTouch();
  view.subscribe((current) => {
    // A winning move is two events, and the last says the most.
    const event = current.events.at(-1);
    const sound = event && soundOf(event, current);
    if (sound) playSound(sound);
  });
  speakEach(computed(() => (isWatched.value ? promptOf(view.value) : null)));
}

function soundOf({ kind, seat }: MatchEvent, view: View): SoundName | undefined {
  switch (kind) {
    case "moved":
      return "move";
    case "timed-out":
    case "stalled":
      return "gong";
    case "won":
      return view.seats[seat].computer ? "loss" : "win";
    case "drawn":
      return view.unbeatable ? "win" : "draw";
    default:
      return undefined;
  }
}

function promptOf(view: View): string | null {
  const { code, seat } = view.status;
  // Roboto's turn is over before it could be announced.
  if (code === "turn" && view.seats[seat].computer) return null;
  const text = words.value;
  return [
    statusSentence(view, playersOf(view)),
    code === "drawn" && view.unbeatable && text.status.praise,
    view.over && view.offeredLevel && text.status.offer(text.settings.levels[view.offeredLevel]),
  ]
    .filter(Boolean)
    .join(" ");
}
