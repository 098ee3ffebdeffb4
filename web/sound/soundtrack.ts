import type { MatchEvent, View } from "../core/protocol";
import { playSound } from "./speaker";
import type { SoundName } from "./tunes";

/** Sounds whatever has just happened in a match. */
export function playSoundOf(view: View): void {
  // A winning move is two events, and the last says the most.
  const event = view.events.at(-1);
  const sound = event && soundOf(event, view);
  if (sound) playSound(sound);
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
