import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chips } from "../../components/controls/chips";
import type { LocalMatch } from "../../state/match/local-match";
import type { RoomRoute, RoomSetup } from "../../state/navigation/routes";
import { roomsToList } from "../../state/rooms/my-rooms";
import { ConnectingScreen } from "./connecting-screen";
import { OnlineHeader } from "./online-header";
import { RoomActions } from "./room-actions";
import { RoomDialog } from "./room-dialog";
import { RoomGame } from "./room-game";
import { RoomList } from "./room-list";
import { LinkedRoomSession } from "./room-session";
import { unsentSentence } from "./sentences";
import { useRoomSession } from "./use-room-session";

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

function OneRoom({ route, match }: RoomScreenProps): JSX.Element {
  const session = useRoomSession(() => new LinkedRoomSession(route, setupOf(match)));
  const room = session.room.value;
  return (
    <>
      {room ? (
        <RoomGame session={session} room={room} header={<OnlineHeader match={match} />}>
          {!room.canJoin && <RoomActions session={session} room={room} />}
          {!room.canJoin && <Chips view={room.view} />}
        </RoomGame>
      ) : (
        <ConnectingScreen socket={session.socket} match={match} note={unsentSentence(session)} />
      )}
      <RoomDialog session={session} room={room} match={match} />
    </>
  );
}
