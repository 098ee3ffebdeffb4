// A tournament's game is an ordinary room, with the tournament's header and figures around it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Standing } from "../../foundation/core/room-protocol";
import { closeDialog } from "../../state/navigation/dialogs";
import { takeToken, updateTicket } from "../../state/rooms/tickets";
import { playSound } from "../../state/sound/audio";
import { nameOf } from "../online/perspective";
import { RoomGame } from "../online/room-game";
import { RoomSession } from "../online/room-session";
import { useRoomSession } from "../online/use-room-session";
import { ConnectionScreen } from "./message-screen";
import { OwnStanding } from "./own-standing";
import type { ScreenProps } from "./screen-props";
import { TimeLeft } from "./time-left";
import { TournamentHeader } from "./tournament-header";

type GameProps = ScreenProps & { room: string };

export function OwnGame(props: GameProps & { you: Standing }): JSX.Element {
  useLayoutEffect(() => {
    // The game waits only a few seconds for a pupil who cannot see it.
    closeDialog();
    playSound("knock");
  }, []);
  return (
    <TournamentGame {...props} title={nameOf(props.you)}>
      <OwnStanding {...props} />
    </TournamentGame>
  );
}

export function WatchedGame(props: GameProps): JSX.Element {
  return (
    <TournamentGame {...props}>
      <div class="own-standing">
        <p translate={false}>{props.tournament.code}</p>
        <TimeLeft {...props} />
      </div>
    </TournamentGame>
  );
}

function TournamentGame(
  props: GameProps & { title?: string; children: ComponentChildren },
): JSX.Element {
  const session = useRoomSession(() => {
    const token = takeToken(props.room, props.session.token);
    updateTicket(props.room, () => ({ inTournament: true }));
    return new RoomSession({ type: "open", room: props.room, token, confirms: true });
  });
  const room = session.room.value;
  if (!room) return <ConnectionScreen socket={session.socket} />;
  return (
    <RoomGame session={session} room={room} header={<TournamentHeader title={props.title} />}>
      <div class="actions tournament-line">{props.children}</div>
    </RoomGame>
  );
}
