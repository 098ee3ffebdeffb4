import type { MatchEvent, View } from "../../foundation/core/protocol";
import { isOpponent, type Players, playersOf } from "../players/players";
import { playSound } from "./play-sound";
import type { SoundName } from "./tunes";

/** Plays the sound for the latest event of a match. */
export function playSoundOf(view: View, players = playersOf(view)): void {
  // A winning move has two events, "moved" and "won". Only the last gets a sound.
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
      return isOpponent(seat, players) ? "loss" : "win";
    case "drawn":
      return view.unbeatable ? "win" : "draw";
    default:
      return undefined;
  }
}
