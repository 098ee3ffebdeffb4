import { Eye, Hourglass, Plus } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Face } from "../../components/faces/face";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { Prompt } from "../../components/status/prompt";
import type { Room } from "../../foundation/core/room-protocol";
import { Button } from "../../foundation/ui/button";
import { Icon } from "../../foundation/ui/picture";
import { onlineWords } from "../../state/i18n/online-words";
import type { LocalMatch } from "../../state/match/local-match";
import { navigate } from "../../state/navigation/navigation";
import type { RoomSetup } from "../../state/navigation/routes";
import { roomsToList } from "../../state/rooms/my-rooms";
import { ticketFor } from "../../state/rooms/tickets";
import { backgroundRooms, isListShown } from "./background-rooms";
import { ClassButton } from "./class-dialog";
import { ConnectingScreen } from "./connecting-screen";
import { OnlineHeader } from "./online-header";
import { playersIn } from "./perspective";
import "./room-list.css";
import { RoomTerms } from "./room-terms";
import { roomSentence } from "./sentences";

/** The player's rooms, as the server has them now. If none is left, it makes one with `setup`. */
export function RoomList({ match, setup }: { match: LocalMatch; setup: RoomSetup }): JSX.Element {
  const text = onlineWords.value;
  useLayoutEffect(() => {
    isListShown.value = true;
    return () => {
      isListShown.value = false;
    };
  }, []);

  const connections = roomsToList.value.map(({ room }) => backgroundRooms.value.get(room));
  const rooms = connections.flatMap((each) => each?.room.value ?? []).filter(isWorthListing);
  const unanswered = connections.filter(
    (each) => !each?.room.value && each?.socket.error.value !== "too-many-watchers",
  );
  const makeRoom = (): void => navigate({ kind: "room", setup });
  const isEmpty = rooms.length === 0 && unanswered.length === 0;
  useLayoutEffect(() => {
    if (isEmpty) makeRoom();
  }, [isEmpty]);

  // With no network, the rooms as last heard of may no longer be true, and none can be entered.
  const offline = connections.find((each) => each?.socket.error.value === "offline");
  if (offline) return <ConnectingScreen socket={offline.socket} match={match} />;
  // Rooms that came in one by one would move under the finger.
  if (rooms.length === 0 || unanswered.some((each) => !each?.socket.error.value)) {
    return <ConnectingScreen socket={unanswered[0]?.socket} match={match} />;
  }
  return (
    <ScreenLayout board={{ width: 1, height: 1 }} header={<OnlineHeader match={match} />}>
      <Prompt sentence={text.myRooms} />
      <Stage>
        <ul class="room-list" aria-label={text.myRooms}>
          {rooms.map((room) => (
            <li key={room.room}>
              <RoomButton room={room} />
            </li>
          ))}
        </ul>
      </Stage>
      <div class="actions">
        <Button icon={Plus} label={text.newRoom} onClick={makeRoom} />
        <ClassButton />
      </div>
    </ScreenLayout>
  );
}

/** A finished game stays while its end is unseen, or another game may follow. */
function isWorthListing({ room, view, you, players, nextRoom }: Room): boolean {
  if (!view.over) return true;
  const mayGoOn = view.rematch || nextRoom || !players.two?.away;
  return Boolean(you && (mayGoOn || ticketFor(room)?.phase !== "over"));
}

function RoomButton({ room }: { room: Room }): JSX.Element {
  const text = onlineWords.value;
  const players = playersIn(room);
  const { one, two } = players;
  const isWatched = !room.you && !room.canJoin;
  const isAsked = room.you && room.view.rematch === "two";
  const sentence = isAsked ? text.again : roomSentence(room, players);
  const friend = room.players.two && !sentence.includes(two.name) && two.name;
  const title = isWatched ? text.versus(one.name, two.name) : friend;
  return (
    <button type="button" class="button" onClick={() => navigate({ kind: "room", id: room.room })}>
      {isWatched && <Icon shape={Eye} />}
      {!isWatched && (room.players.two ? <Face face={two.face} /> : <Icon shape={Hourglass} />)}
      <span>
        {title && `${title}: `}
        {sentence} <RoomTerms board={room.view.board} clock={room.view.settings.clock} />
      </span>
    </button>
  );
}
