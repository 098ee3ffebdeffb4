import type { Character, Seat } from "../../foundation/core/protocol";
import type { PlayerView, Room } from "../../foundation/core/room-protocol";
import { onlineWords } from "../../state/i18n/online-words";
import { words } from "../../state/i18n/words";
import type { KnownSides } from "../../state/navigation/routes";
import { looksOf, otherSeat, type Player, type Players } from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";

/**
 * The page always draws seat one as "me", on the left and in my colour. For a guest, or a visitor
 * who may still join, this swaps the two seats throughout the message.
 */
export function fromOwnSide(room: Room): Room {
  if (room.you !== "two" && !room.canJoin) return room;
  const { view } = room;
  const swap = <T>({ one, two }: Record<Seat, T>): Record<Seat, T> => ({ one: two, two: one });
  const turn = <T extends { seat: Seat }>(it: T): T => ({ ...it, seat: otherSeat(it.seat) });
  return {
    ...room,
    you: room.you && "one",
    players: swap(room.players),
    waitingFor: room.waitingFor && otherSeat(room.waitingFor),
    reactions: room.reactions.map(turn),
    view: {
      ...view,
      seats: swap(view.seats),
      status: turn(view.status),
      events: view.events.map(turn),
      resigned: view.resigned && otherSeat(view.resigned),
      rematch: view.rematch && otherSeat(view.rematch),
    },
  };
}

/** The character to offer for a free seat: this device's own, unless the other player has it. */
export function freeCharacter({ players }: Room): Character {
  const { one, two } = preferences.value.characters;
  return (players.one ?? players.two)?.character === one ? two : one;
}

export function isInTournament(room: Room): boolean {
  return room.players.one?.number !== undefined;
}

/** Before a tournament's game has a move, and after its end, its players are in their other games. */
export function isAway(room: Room, seat: Seat): boolean {
  const { view, players, calledOff } = room;
  const isBetweenGames = isInTournament(room) && (!view.board.last || view.over || calledOff);
  return players[seat]?.away === true && !isBetweenGames;
}

/** Such as "Fox", or "Fox 7" in a tournament. */
export function nameOf({ character, number }: Pick<PlayerView, "character" | "number">): string {
  const name = words.value.players.characters[character];
  return number === undefined ? name : `${name} ${number}`;
}

/** Online players are named after their characters, because typed names never leave a device. */
export function playersIn(room: Room, spare = freeCharacter(room)): Players {
  const text = words.value;
  const player = (seat: Seat): Player => {
    const occupant = room.players[seat];
    const isLocal = seat === "one" && (room.you !== null || room.canJoin);
    const name = occupant ? nameOf(occupant) : onlineWords.value.friend;
    return {
      ...room.view.seats[seat],
      seat,
      isLocal,
      face: occupant?.character ?? spare,
      name: isLocal ? text.players.you : name,
      nameInSentence: isLocal ? null : name,
    };
  };
  return { one: player("one"), two: player("two") };
}

export function sidesOf(room: Room): KnownSides {
  return { looks: looksOf(playersIn(room)), you: room.you && room.view.seats[room.you].mark };
}
