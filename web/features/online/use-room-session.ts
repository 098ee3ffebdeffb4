import { useLayoutEffect, useState } from "preact/hooks";
import type { Room } from "../../foundation/core/room-protocol";
import { announce } from "../../foundation/ui/announcer";
import { playSoundOf } from "../../state/sound/match-sounds";
import { shownRoom } from "./background-rooms";
import { playersIn } from "./perspective";
import type { RoomSession } from "./room-session";
import { roomAnnouncement } from "./sentences";

/** Keeps the player present in a room while the caller is mounted, and sounds what happens there. */
export function useRoomSession(create: () => RoomSession): RoomSession {
  const [session] = useState(create);
  useLayoutEffect(() => {
    session.socket.open();
    let before: Room | null = null;
    const unsubscribe = session.room.subscribe((room) => {
      shownRoom.value = session.id;
      if (before && room) {
        const players = playersIn(room);
        announce(roomAnnouncement(before, room, players));
        playSoundOf(room.view, players);
      }
      before = room;
    });
    return () => {
      unsubscribe();
      session.close();
      shownRoom.value = undefined;
    };
  }, [session]);
  return session;
}
