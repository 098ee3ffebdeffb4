// Connections to the player's rooms that are not on the screen. They do not make the player present.

import { computed, effect, signal, untracked } from "@preact/signals";
import { currentRoute } from "../../state/navigation/navigation";
import { roomsToFollow, roomsToList } from "../../state/rooms/my-rooms";
import { RoomConnection } from "./room-connection";

/** The id of the room on the screen. The route lacks it for a room that has just been made. */
export const shownRoom = signal<string | undefined>(undefined);
export const isListShown = signal(false);

/** By room, in the order of the list. */
export const backgroundRooms = signal<ReadonlyMap<string, RoomConnection>>(new Map());

const wanted = computed(() => {
  const route = currentRoute.value;
  const shown = route?.kind === "room" ? (route.id ?? shownRoom.value) : undefined;
  const rooms = [...(isListShown.value ? roomsToList.value : []), ...roomsToFollow.value];
  return rooms.filter(({ room }) => room !== shown);
});

/** From now on, opens and closes connections as rooms become worth following or listing. */
export function connectBackgroundRooms(): void {
  effect(() => {
    const before = backgroundRooms.peek();
    const after = new Map<string, RoomConnection>();
    for (const { room, token } of wanted.value) {
      if (!after.has(room)) after.set(room, before.get(room) ?? untracked(() => open(room, token)));
    }
    for (const [room, connection] of before) if (!after.has(room)) connection.close();
    backgroundRooms.value = after;
  });
}

function open(room: string, token: string): RoomConnection {
  const connection = new RoomConnection({ type: "open", room, token, background: true });
  connection.socket.open();
  return connection;
}
