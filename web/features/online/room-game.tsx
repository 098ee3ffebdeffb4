import { Eye, type IconNode, Unplug } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board, focusBoard } from "../../components/board/board";
import { Confetti } from "../../components/board/confetti";
import { Chips } from "../../components/controls/chips";
import { GameHeader } from "../../components/controls/header";
import { Frame } from "../../components/layout/screen-layout";
import type { Character, Milliseconds } from "../../foundation/core/protocol";
import type { Room } from "../../foundation/core/room-protocol";
import { Icon } from "../../foundation/ui/picture";
import { useLasting } from "../../foundation/ui/use-stable-for";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { isRival } from "../../state/players/players";
import { InvitePanel, JoinPanel } from "./lobby";
import { playersIn, spareCharacter } from "./perspective";
import { ReactionBar } from "./reactions";
import { RoomActions } from "./room-actions";
import { RoomCards } from "./room-cards";
import "./room-game.css";
import type { Visit } from "./room-session";
import type { Trouble } from "./room-socket";
import { RoomStatus } from "./room-status";

/** Most breaks mend sooner than this, and need no telling. */
const HICCUP: Milliseconds = 1000;

interface RoomGameProps {
  visit: Visit;
  room: Room;
  match: LocalMatch;
}

export function RoomGame({ visit, room, match }: RoomGameProps): JSX.Element {
  const { view } = room;
  const { code, seat } = view.status;
  const isLobby = code === "waiting";
  const [chosen, setChosen] = useState<Character>();
  const character =
    chosen && chosen !== room.players.two?.character ? chosen : spareCharacter(room);
  const players = playersIn(room, character);
  const sent = visit.sentCell.value;
  const trouble = useLasting(visit.socket.trouble.value !== null, HICCUP)
    ? visit.socket.trouble.value
    : null;

  // The lobby's buttons go when the game begins, and the focus must not go with them.
  const wasLobby = useRef(isLobby);
  useLayoutEffect(() => {
    if (wasLobby.current && !isLobby) focusBoard();
    wasLobby.current = isLobby;
  }, [isLobby]);

  const mayPlay = !sent && view.board.cells.some(({ playable }) => playable);
  return (
    <Frame
      board={isLobby ? { width: 1, height: 1 } : view.board}
      header={<GameHeader match={match} />}
      tray={trayOf(visit, room, trouble)}
    >
      <RoomCards room={room} players={players} />
      <RoomStatus visit={visit} room={room} players={players} isCutOff={trouble !== null} />
      <div class="stage">
        <div inert={isLobby}>
          <Board
            board={view.board}
            turnId={view.turnId}
            players={players}
            lead={players[seat]}
            notes={{ sent }}
            onPlay={mayPlay ? (cell) => visit.play(cell, view.turnId) : undefined}
          />
        </div>
        {isLobby && room.you && <InvitePanel link={visit.linkTo(room)} />}
        {room.canJoin && (
          <JoinPanel
            character={character}
            taken={room.players.two?.character}
            isJoining={visit.isSending("join")}
            onChoose={setChosen}
            onJoin={() => visit.send({ type: "join", character })}
          />
        )}
        {code === "won" && !isRival(seat, players) && <Confetti key={view.turnId} />}
      </div>
      {!room.canJoin && <RoomActions visit={visit} room={room} />}
      <Chips view={view} />
    </Frame>
  );
}

function trayOf(visit: Visit, room: Room, trouble: Trouble | null): JSX.Element | null {
  const text = words.value;
  if (trouble) return <Note icon={Unplug} sentence={text.online.troubles[trouble]} />;
  if (room.view.status.code === "waiting") return null;
  if (!room.you) return <Note icon={Eye} sentence={text.online.watching} />;
  return <ReactionBar onReact={(reaction) => visit.react(reaction)} />;
}

function Note({ icon, sentence }: { icon: IconNode; sentence: string }): JSX.Element {
  return (
    <p class="room-note">
      <Icon shape={icon} />
      {sentence}
    </p>
  );
}
