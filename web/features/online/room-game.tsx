import { Eye, type IconNode, Unplug } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board, focusBoard } from "../../components/board/board";
import { Confetti } from "../../components/board/confetti";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import type { Character, Milliseconds } from "../../foundation/core/protocol";
import type { Room } from "../../foundation/core/room-protocol";
import { Icon } from "../../foundation/ui/picture";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import { onlineWords } from "../../state/i18n/online-words";
import { isScreenVisible } from "../../state/navigation/visibility";
import { isOpponent } from "../../state/players/players";
import { chooseCharacter } from "../../state/preferences/preferences";
import { CallBar } from "./call-bar";
import { InvitePanel, JoinPanel } from "./lobby";
import { freeCharacter, isInTournament, playersIn } from "./perspective";
import { ReactionBar } from "./reactions";
import { newsOf } from "./room-calls";
import { RoomCards } from "./room-cards";
import { unsentSentence } from "./sentences";
import "./room-game.css";
import type { RoomSession } from "./room-session";
import type { ConnectionError } from "./room-socket";
import { RoomStatus } from "./room-status";

/** Most disconnections end sooner than this, and are not shown. */
const SHOW_ERROR_AFTER: Milliseconds = 1000;

interface RoomGameProps {
  session: RoomSession;
  room: Room;
  header: ComponentChildren;
  /** What stands under the board. */
  children: ComponentChildren;
}

export function RoomGame({ session, room, header, children }: RoomGameProps): JSX.Element {
  const { view } = room;
  const { code, seat } = view.status;
  const isLobby = code === "waiting";
  const [chosen, setChosen] = useState<Character>();
  const character = chosen && chosen !== room.players.two?.character ? chosen : freeCharacter(room);
  const players = playersIn(room, character);
  const sent = session.sentCell.value;
  const error = useStableFor(session.socket.error.value !== null, SHOW_ERROR_AFTER)
    ? session.socket.error.value
    : null;

  // The lobby's buttons disappear when the game begins, so move the focus to the board.
  const wasLobby = useRef(isLobby);
  useLayoutEffect(() => {
    if (wasLobby.current && !isLobby) focusBoard();
    wasLobby.current = isLobby;
  }, [isLobby]);

  // The game, or this player's first turn on the clock, waits until they have had it before their eyes.
  const isLooking = isScreenVisible.value;
  useLayoutEffect(() => {
    if (room.needsSeen && isLooking) session.send({ type: "seen", turnId: room.view.turnId });
  }, [session, room, isLooking]);

  const mayPlay =
    !sent && !session.isSending("resign") && view.board.cells.some(({ playable }) => playable);
  return (
    <ScreenLayout
      board={isLobby ? { width: 1, height: 1 } : view.board}
      header={header}
      tray={trayOf(session, room, error)}
    >
      <RoomCards room={room} players={players} />
      <RoomStatus session={session} room={room} players={players} isDisconnected={error !== null} />
      <Stage>
        <div inert={isLobby}>
          <Board
            board={view.board}
            turnId={view.turnId}
            players={players}
            activeSide={players[seat]}
            annotations={{ sent }}
            onPlay={mayPlay ? (cell) => session.play(cell, view.turnId) : undefined}
          />
        </div>
        {isLobby && room.you && <InvitePanel link={session.linkTo(room)} />}
        {room.canJoin && (
          <JoinPanel
            view={view}
            character={character}
            taken={room.players.two?.character}
            isJoining={session.isSending("join")}
            onChoose={(picked) => {
              setChosen(picked);
              chooseCharacter("one", picked);
            }}
            onJoin={() => session.send({ type: "join", character })}
          />
        )}
        {code === "won" && !isOpponent(seat, players) && <Confetti key={view.turnId} />}
      </Stage>
      {children}
    </ScreenLayout>
  );
}

function trayOf(
  session: RoomSession,
  room: Room,
  error: ConnectionError | null,
): JSX.Element | null {
  const text = onlineWords.value;
  const news = newsOf(room);
  if (news) return <CallBar call={news} />;
  if (error)
    return <RoomNote icon={Unplug} sentence={unsentSentence(session) ?? text.errors[error]} />;
  if (room.view.status.code === "waiting") return null;
  if (!room.you && isInTournament(room)) return null;
  if (!room.you) return <RoomNote icon={Eye} sentence={text.watching} />;
  return <ReactionBar onReact={(reaction) => session.react(reaction)} />;
}

function RoomNote({ icon, sentence }: { icon: IconNode; sentence: string }): JSX.Element {
  return (
    <p class="room-note">
      <Icon shape={icon} />
      {sentence}
    </p>
  );
}
