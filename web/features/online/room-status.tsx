import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Face } from "../../components/faces/face";
import { Clock } from "../../components/status/clock";
import { Prompt } from "../../components/status/prompt";
import { StartButton } from "../../components/status/status-controls";
import type { ClockView, Milliseconds } from "../../foundation/core/protocol";
import type { Room } from "../../foundation/core/room-protocol";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import { onlineWords } from "../../state/i18n/online-words";
import type { Players } from "../../state/players/players";
import type { RoomSession } from "./room-session";
import { roomSentence, unsentCommand } from "./sentences";

/** A wait for the server, or for the opponent's page, is mentioned only if it lasts this long. */
const SHOW_WAIT_AFTER: Milliseconds = 600;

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
  const unsent = unsentCommand(session);
  const sending =
    useStableFor(unsent, SHOW_WAIT_AFTER) && unsent ? text.sending[unsent] : undefined;
  const delay = isDisconnected ? text.reconnecting : sending;
  const hasWaited = useStableFor(room.waitingFor, SHOW_WAIT_AFTER);
  const isAwaitedAway = room.waitingFor && room.players[room.waitingFor]?.away;
  const waitingFor = hasWaited || isAwaitedAway ? room.waitingFor : null;
  const clock = useStoppedClock(view.clock, session.socket.error.value !== null);
  const asker = view.rematch && players[view.rematch];
  return (
    <Prompt
      sentence={delay ?? roomSentence({ ...room, waitingFor }, players)}
      about={
        delay || room.calledOff || code === "drawn" || code === "waiting"
          ? undefined
          : players[waitingFor ?? seat]
      }
      isCelebration={code === "won" && !delay}
    >
      {clock && !view.over && !room.calledOff && code !== "waiting" && <Clock clock={clock} />}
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

/** Without a connection the time is unknown, and a server that is down counts none. */
function useStoppedClock(clock: ClockView | null, isStopped: boolean): ClockView | null {
  const receivedAt = useMemo(() => Date.now(), [clock]);
  return useMemo(() => {
    if (!clock?.running) return clock;
    const left = Math.max(clock.left - (Date.now() - receivedAt), 0);
    return { ...clock, left, running: !isStopped };
  }, [clock, isStopped, receivedAt]);
}
