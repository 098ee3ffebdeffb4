// Who the two sides are in a review and in another try. Each mark looks as it did in the game.

import type { Mark, View } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import type { Looks, ReviewRoute } from "../../state/navigation/routes";
import {
  anonymousPlayers,
  letterOf,
  looksOf,
  type Player,
  type Players,
  playersOf,
  type Side,
} from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";

/** In a game from elsewhere, a side is named after what it has on the board. */
export function reviewSides({ position, sides }: ReviewRoute, own: View | null): Players<Side> {
  if (own?.position === position) return playersOf(own);
  const looks = sides?.looks ?? looksOf(anonymousPlayers());
  const side = (mark: Mark): Side => {
    const { seat, face } = looks[mark];
    const { characters, roboto } = words.value.players;
    const showsFace = preferences.value.pieces !== "marks";
    const name = face === "roboto" ? roboto : showsFace ? characters[face] : letterOf(mark);
    return { seat, mark, face, nameInSentence: mark === sides?.you ? null : name };
  };
  const [x, o] = [side("x"), side("o")];
  return x.seat === "one" ? { one: x, two: o } : { one: o, two: x };
}

/** Whoever tries again is "you" unless they play their own side, and Roboto plays the other. */
export function practicePlayers(view: View, looks: Looks | undefined): Players {
  const players = playersOf(view);
  if (!looks) return players;
  const dressed = (player: Player): Player => ({ ...player, ...looks[player.mark] });
  const one = dressed(players.one);
  return {
    one: one.seat === "one" ? one : { ...one, nameInSentence: null },
    two: dressed(players.two),
  };
}
