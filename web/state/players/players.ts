import type { Character, Mark, Seat, SeatView, View } from "../../foundation/core/protocol";
import { words } from "../i18n/words";
import { preferences } from "../preferences/preferences";
import { isolate } from "./name";

/** Whoever plays one of the marks. */
export interface Side {
  seat: Seat;
  mark: Mark;
  face: Character | "roboto";
  /** For sentences, where two of one name must differ. Null where "you" will do. */
  address: string | null;
}

/** A seat of a match, with the name and face that this device gives it. */
export interface Player extends Side, SeatView {
  name: string;
  /** A person at this device, not Roboto or somebody online. */
  isHere: boolean;
}

export type Players<Who extends Side = Player> = Record<Seat, Who>;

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
      isHere: !computer,
      address: name && isolate(name) + (areNamesakes ? ` (${letterOf(mark)})` : ""),
      face: computer ? "roboto" : characters[seat],
    };
  };
  return { one: player("one"), two: player("two") };
}

/** The sides of a game from a link, known only by their marks. */
export function strangers(): Players<Side> {
  const { one, two } = preferences.value.characters;
  return {
    one: { seat: "one", mark: "x", face: one, address: letterOf("x") },
    two: { seat: "two", mark: "o", face: two, address: letterOf("o") },
  };
}

/** The sides in a lesson: the learner plays X, and Roboto O. */
export function learners(): Players<Side> {
  const { one, two } = strangers();
  return { one, two: { ...two, face: "roboto", address: words.value.players.roboto } };
}

/** Whether a win for this seat is a loss for everybody at this device. */
export function isRival(seat: Seat, players: Players): boolean {
  return !players[seat].isHere && players[otherSeat(seat)].isHere;
}

export function otherSeat(seat: Seat): Seat {
  return seat === "one" ? "two" : "one";
}

export function ownerOf(mark: Mark, players: Players<Side>): Side {
  return players.one.mark === mark ? players.one : players.two;
}

export function letterOf(mark: Mark): string {
  return mark.toUpperCase();
}
