import type { JSX } from "preact";
import { Face } from "../../components/faces/face";
import { Clock } from "../../components/status/clock";
import { Prompt } from "../../components/status/prompt";
import { StartButton } from "../../components/status/status-line";
import type { Milliseconds } from "../../foundation/core/protocol";
import type { Room } from "../../foundation/core/room-protocol";
import { useLasting } from "../../foundation/ui/use-stable-for";
import { words } from "../../state/i18n/words";
import type { Players } from "../../state/players/players";
import type { Visit } from "./room-session";
import { roomSentence } from "./sentences";

/** A move that is answered sooner than this needs no words. */
const SLOW: Milliseconds = 600;

interface RoomStatusProps {
  visit: Visit;
  room: Room;
  players: Players;
  isCutOff: boolean;
}

export function RoomStatus({ visit, room, players, isCutOff }: RoomStatusProps): JSX.Element {
  const text = words.value.online;
  const { view } = room;
  const { code, seat } = view.status;
  const isSlow = useLasting(visit.sentCell.value, SLOW);
  const delay = isCutOff ? text.reconnecting : isSlow ? text.sending : undefined;
  const asker = view.rematch && players[view.rematch];
  return (
    <Prompt
      sentence={delay ?? roomSentence(room, players)}
      about={delay || code === "drawn" || code === "waiting" ? undefined : players[seat]}
      isCheer={code === "won" && !delay}
    >
      {view.clock && !view.over && <Clock clock={view.clock} />}
      {view.actions.start && !visit.isSending("start") && (
        <StartButton onStart={() => visit.send({ type: "start", turnId: view.turnId })} />
      )}
      {asker && !asker.isHere && (
        <p class="praise">
          <Face face={asker.face} />
          {text.again}
        </p>
      )}
    </Prompt>
  );
}
