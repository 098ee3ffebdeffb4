import type { JSX } from "preact";
import { Face } from "../../components/faces/face";
import { Clock } from "../../components/status/clock";
import { Prompt } from "../../components/status/prompt";
import { StartButton } from "../../components/status/status-line";
import type { Milliseconds } from "../../foundation/core/protocol";
import type { Room } from "../../foundation/core/room-protocol";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import { onlineWords } from "../../state/i18n/online-words";
import type { Players } from "../../state/players/players";
import type { RoomSession } from "./room-session";
import { roomSentence } from "./sentences";

/** "Sending your move" is shown only if the server takes longer than this. */
const SHOW_SENDING_AFTER: Milliseconds = 600;

interface RoomStatusProps {
  session: RoomSession;
  room: Room;
  players: Players;
  isDisconnected: boolean;
}

export function RoomStatus({
  session,
  room,
  players,
  isDisconnected,
}: RoomStatusProps): JSX.Element {
  const text = onlineWords.value;
  const { view } = room;
  const { code, seat } = view.status;
  const isSlow = useStableFor(session.sentCell.value, SHOW_SENDING_AFTER);
  const delay = isDisconnected ? text.reconnecting : isSlow ? text.sending : undefined;
  const asker = view.rematch && players[view.rematch];
  return (
    <Prompt
      sentence={delay ?? roomSentence(room, players)}
      about={delay || code === "drawn" || code === "waiting" ? undefined : players[seat]}
      isCelebration={code === "won" && !delay}
    >
      {view.clock && !view.over && <Clock clock={view.clock} />}
      {view.actions.start && !session.isSending("start") && (
        <StartButton onStart={() => session.send({ type: "start", turnId: view.turnId })} />
      )}
      {asker && !asker.isLocal && (
        <p class="praise">
          <Face face={asker.face} />
          {text.again}
        </p>
      )}
    </Prompt>
  );
}
