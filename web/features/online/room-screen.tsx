import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../foundation/ui/announcer";
import type { LocalMatch } from "../../state/match/local-match";
import type { RoomPlace } from "../../state/navigation/navigation";
import { playSoundOf } from "../../state/sound/match-sounds";
import { Doorstep } from "./connecting-screen";
import { playersIn } from "./perspective";
import { RoomDialog } from "./room-dialog";
import { RoomGame } from "./room-game";
import { Visit } from "./room-session";
import { roomNews } from "./sentences";

/** The socket lives exactly as long as this screen. `match` is the game that waits on this device. */
export function RoomScreen({ place, match }: { place: RoomPlace; match: LocalMatch }): JSX.Element {
  const [visit] = useState(() => {
    const { board, settings } = match.view.peek();
    return new Visit(place, { board: board.name, clock: settings.clock });
  });

  useLayoutEffect(() => {
    visit.socket.open();
    return () => visit.leave();
  }, [visit]);

  useLayoutEffect(() => {
    let before = visit.room.peek();
    return visit.room.subscribe((room) => {
      if (before && room) {
        const players = playersIn(room);
        announce(roomNews(before, room, players));
        playSoundOf(room.view, players);
      }
      before = room;
    });
  }, [visit]);

  const room = visit.room.value;
  return (
    <>
      {room ? (
        <RoomGame visit={visit} room={room} match={match} />
      ) : (
        <Doorstep socket={visit.socket} match={match} />
      )}
      <RoomDialog visit={visit} room={room} match={match} />
    </>
  );
}
