import type { MatchEvent, View } from "../../foundation/core/protocol";
import { isRival, type Players, playersOf } from "../players/players";
import { playSound } from "./audio";
import type { SoundName } from "./tunes";

/** Sounds whatever has just happened in a match. */
export function playSoundOf(view: View, players = playersOf(view)): void {
  // A winning move is two events, and the last says the most.
  const event = view.events.at(-1);
  const sound = event && soundOf(event, view, players);
  if (sound) playSound(sound);
}

function soundOf({ kind, seat }: MatchEvent, view: View, players: Players): SoundName | undefined {
  switch (kind) {
    case "moved":
      return "move";
    case "joined":
    case "rematch":
      return "knock";
    case "timed-out":
    case "stalled":
      return "gong";
    case "won":
      return isRival(seat, players) ? "loss" : "win";
    case "drawn":
      return view.unbeatable ? "win" : "draw";
    default:
      return undefined;
  }
}
