import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../foundation/ui/announcer";
import type { LocalMatch } from "../../state/match/local-match";
import type { RoomRoute } from "../../state/navigation/navigation";
import { playSoundOf } from "../../state/sound/match-sounds";
import { ConnectingScreen } from "./connecting-screen";
import { playersIn } from "./perspective";
import { RoomDialog } from "./room-dialog";
import { RoomGame } from "./room-game";
import { RoomSession } from "./room-session";
import { roomAnnouncement } from "./sentences";

/** An online room. The socket is open while this is mounted. `match` is the paused local game. */
export function RoomScreen({ route, match }: { route: RoomRoute; match: LocalMatch }): JSX.Element {
  const [session] = useState(() => {
    const { board, settings } = match.view.peek();
    return new RoomSession(route, { board: board.name, clock: settings.clock });
  });

  useLayoutEffect(() => {
    session.socket.open();
    return () => session.leave();
  }, [session]);

  useLayoutEffect(() => {
    let before = session.room.peek();
    return session.room.subscribe((room) => {
      if (before && room) {
        const players = playersIn(room);
        announce(roomAnnouncement(before, room, players));
        playSoundOf(room.view, players);
      }
      before = room;
    });
  }, [session]);

  const room = session.room.value;
  return (
    <>
      {room ? (
        <RoomGame session={session} room={room} match={match} />
      ) : (
        <ConnectingScreen socket={session.socket} match={match} />
      )}
      <RoomDialog session={session} room={room} match={match} />
    </>
  );
}
