import type { Mark, Seat, SeatView, View } from "../core/protocol";
import { preferences } from "../preferences/preferences";
import { words } from "../words/words";
import type { Character } from "./characters";
import { isolate } from "./name";

/** A seat of the match, with the name and face that this device gives it. */
export interface Player extends SeatView {
  seat: Seat;
  /** For the card. */
  name: string;
  /** For sentences, where two of one name must differ. Null where "you" will do. */
  address: string | null;
  face: Character | "roboto";
}

export type Players = Record<Seat, Player>;

export function playersOf(view: View): Players {
  const { names, characters } = preferences.value;
  const text = words.value.players;
  const hasRoboto = view.seats.two.computer;
  const given = {
    one: names.one || (hasRoboto ? null : text.characters[characters.one]),
    two: hasRoboto ? text.roboto : names.two || text.characters[characters.two],
  };
  const areNamesakes = given.one?.toLowerCase() === given.two.toLowerCase();

  const player = (seat: Seat): Player => {
    const name = given[seat];
    const { mark, computer } = view.seats[seat];
    return {
      ...view.seats[seat],
      seat,
      name: name ?? text.you,
      address: name && isolate(name) + (areNamesakes ? ` (${letterOf(mark)})` : ""),
      face: computer ? "roboto" : characters[seat],
    };
  };
  return { one: player("one"), two: player("two") };
}

export function ownerOf(mark: Mark, players: Players): Player {
  return players.one.mark === mark ? players.one : players.two;
}

export function letterOf(mark: Mark): string {
  return mark.toUpperCase();
}
