import type { Character, Seat } from "../../foundation/core/protocol";
import type { Room } from "../../foundation/core/room-protocol";
import { words } from "../../state/i18n/words";
import { otherSeat, type Player, type Players } from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";

/**
 * The page draws seat one as "me": on the left, and in my ink. For a guest, or for somebody who
 * may become one, the two seats therefore swap names.
 */
export function facing(room: Room): Room {
  if (room.you !== "two" && !room.canJoin) return room;
  const { view } = room;
  const swap = <T>({ one, two }: Record<Seat, T>): Record<Seat, T> => ({ one: two, two: one });
  const turn = <T extends { seat: Seat }>(it: T): T => ({ ...it, seat: otherSeat(it.seat) });
  return {
    ...room,
    you: room.you && "one",
    players: swap(room.players),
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

/** For a free seat: this device's own character, unless the other side has it. */
export function spareCharacter({ players }: Room): Character {
  const { one, two } = preferences.value.characters;
  return (players.one ?? players.two)?.character === one ? two : one;
}

/** Everybody goes by their character, since no name leaves a device. */
export function playersIn(room: Room, spare = spareCharacter(room)): Players {
  const text = words.value;
  const player = (seat: Seat): Player => {
    const character = room.players[seat]?.character;
    const isHere = seat === "one" && (room.you !== null || room.canJoin);
    const name = character ? text.players.characters[character] : text.online.friend;
    return {
      ...room.view.seats[seat],
      seat,
      isHere,
      face: character ?? spare,
      name: isHere ? text.players.you : name,
      address: isHere ? null : name,
    };
  };
  return { one: player("one"), two: player("two") };
}
