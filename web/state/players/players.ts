import type { Character, Mark, Seat, SeatView, View } from "../../foundation/core/protocol";
import { words } from "../i18n/words";
import { preferences } from "../preferences/preferences";
import { bidiIsolate } from "./bidi-isolate";

/** Whoever plays one of the marks. */
export interface Side {
  seat: Seat;
  mark: Mark;
  face: Character | "roboto";
  /**
   * The name to use in sentences, with the mark added if both names are equal. Null means "you".
   */
  nameInSentence: string | null;
}

/** A seat of a match, with the name and face that this device gives it. */
export interface Player extends Side, SeatView {
  name: string;
  /** A person at this device, not Roboto or somebody online. */
  isLocal: boolean;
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
  const haveSameName = given.one?.toLowerCase() === given.two.toLowerCase();

  const player = (seat: Seat): Player => {
    const name = given[seat];
    const { mark, computer } = view.seats[seat];
    return {
      ...view.seats[seat],
      seat,
      name: name ?? text.you,
      isLocal: !computer,
      nameInSentence: name && bidiIsolate(name) + (haveSameName ? ` (${letterOf(mark)})` : ""),
      face: computer ? "roboto" : characters[seat],
    };
  };
  return { one: player("one"), two: player("two") };
}

/** The sides of a shared game, named only "X" and "O". */
export function anonymousPlayers(): Players<Side> {
  const { one, two } = preferences.value.characters;
  return {
    one: { seat: "one", mark: "x", face: one, nameInSentence: letterOf("x") },
    two: { seat: "two", mark: "o", face: two, nameInSentence: letterOf("o") },
  };
}

/** The sides in a lesson: the learner plays X, and Roboto O. */
export function lessonPlayers(): Players<Side> {
  const { one, two } = anonymousPlayers();
  return { one, two: { ...two, face: "roboto", nameInSentence: words.value.players.roboto } };
}

/** Whether a win for this seat is a loss for everybody at this device. */
export function isOpponent(seat: Seat, players: Players): boolean {
  return !players[seat].isLocal && players[otherSeat(seat)].isLocal;
}

export function otherSeat(seat: Seat): Seat {
  return seat === "one" ? "two" : "one";
}

export function ownerOf(mark: Mark, players: Players<Side>): Side {
  return players.one.mark === mark ? players.one : players.two;
}

/** The colour and the character of each mark. */
export function looksOf(players: Players<Side>): Record<Mark, Pick<Side, "seat" | "face">> {
  const look = ({ seat, face }: Side): Pick<Side, "seat" | "face"> => ({ seat, face });
  return { x: look(ownerOf("x", players)), o: look(ownerOf("o", players)) };
}

export function letterOf(mark: Mark): string {
  return mark.toUpperCase();
}
