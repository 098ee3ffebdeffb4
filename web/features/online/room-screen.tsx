import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../foundation/ui/announcer";
import type { LocalMatch } from "../../state/match/local-match";
import type { RoomRoute, RoomSetup } from "../../state/navigation/navigation";
import { roomsToList } from "../../state/rooms/my-rooms";
import { playSoundOf } from "../../state/sound/match-sounds";
import { shownRoom } from "./background-rooms";
import { ConnectingScreen } from "./connecting-screen";
import { playersIn } from "./perspective";
import { RoomDialog } from "./room-dialog";
import { RoomGame } from "./room-game";
import { RoomList } from "./room-list";
import { RoomSession } from "./room-session";
import { roomAnnouncement, unsentSentence } from "./sentences";

export { followMyRooms } from "./room-calls";

interface RoomScreenProps {
  route: RoomRoute;
  /** The local game, which is paused meanwhile. */
  match: LocalMatch;
}

/** The room that `route` names or asks for, or else the list of the player's rooms. */
export function RoomScreen({ route, match }: RoomScreenProps): JSX.Element {
  const [isList] = useState(() => !route.id && !route.setup && roomsToList.peek().length > 0);
  if (!isList) return <OneRoom route={route} match={match} />;
  return (
    <>
      <RoomList match={match} setup={setupOf(match)} />
      <RoomDialog room={null} match={match} />
    </>
  );
}

function setupOf(match: LocalMatch): RoomSetup {
  const { board, settings } = match.view.peek();
  return { board: board.name, clock: settings.clock };
}

/** The player is present in the room while this is mounted. */
function OneRoom({ route, match }: RoomScreenProps): JSX.Element {
  const [session] = useState(() => new RoomSession(route, setupOf(match)));

  useLayoutEffect(() => {
    session.socket.open();
    let before: typeof session.room.value = null;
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

  const room = session.room.value;
  return (
    <>
      {room ? (
        <RoomGame session={session} room={room} match={match} />
      ) : (
        <ConnectingScreen socket={session.socket} match={match} note={unsentSentence(session)} />
      )}
      <RoomDialog session={session} room={room} match={match} />
    </>
  );
}
