// A tournament's game is an ordinary room, with the tournament's header and figures around it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Milliseconds } from "../../foundation/core/protocol";
import type { Standing } from "../../foundation/core/room-protocol";
import { announce } from "../../foundation/ui/announcer";
import { dialogWords } from "../../state/i18n/dialog-words";
import { tournamentWords } from "../../state/i18n/tournament-words";
import { words } from "../../state/i18n/words";
import { closeDialog, openDialog } from "../../state/navigation/dialogs";
import { letterOf } from "../../state/players/players";
import { takeToken, updateTicket } from "../../state/rooms/tickets";
import { playSound } from "../../state/sound/play-sound";
import { nameOf } from "../online/perspective";
import { RoomGame } from "../online/room-game";
import { RoomSession } from "../online/room-session";
import { useRoomSession } from "../online/use-room-session";
import { GameRule } from "./game-rule";
import { TournamentConnectingScreen } from "./message-screen";
import { OwnStanding } from "./own-standing";
import type { ScreenProps } from "./screen-props";
import { TimeLeft } from "./time-left";
import { TournamentHeader } from "./tournament-header";

/** A game stays on the screen this long after its end. A pupil's next one waits for them. */
export const TIME_TO_SEE_RESULT: Milliseconds = 3000;

type GameProps = ScreenProps & { room: string };

export function OwnGame(props: GameProps & { you: Standing }): JSX.Element {
  useLayoutEffect(() => {
    // The game waits only a few seconds for a pupil who cannot see it.
    closeDialog();
    playSound("knock");
  }, []);
  return (
    <TournamentGame {...props} title={nameOf(props.you)}>
      {props.tournament.phase === "finishing" ? (
        <div class="own-standing">
          <p>{tournamentWords.value.lastGame}</p>
          <TimeLeft {...props} />
        </div>
      ) : (
        <OwnStanding {...props} />
      )}
    </TournamentGame>
  );
}

/** The projector goes back to the standings by itself. */
export function WatchedGame(props: GameProps): JSX.Element {
  const isOver = !props.tournament.games.some(({ room }) => room === props.room);
  const isCovered = openDialog.value !== null;
  useLayoutEffect(() => {
    if (!isOver || isCovered) return undefined;
    const timer = setTimeout(() => history.back(), TIME_TO_SEE_RESULT);
    return () => clearTimeout(timer);
  }, [isOver, isCovered]);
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
  const mark = room?.you ? room.view.seats.one.mark : undefined;
  useLayoutEffect(
    () => mark && announce(words.value.announcement.mark(null, letterOf(mark))),
    [mark],
  );
  if (!room) return <TournamentConnectingScreen socket={session.socket} />;
  const game = room.view.board.variant;
  const header = (
    <TournamentHeader title={props.title}>
      <GameRule game={game} />
    </TournamentHeader>
  );
  return (
    <RoomGame session={session} room={room} header={header}>
      <div class="actions tournament-line">
        {/* These two begin on a board that looks like the classic one. */}
        {(game === "reverse" || game === "vanishing") && (
          <p class="own-standing">{dialogWords.value.games.about[game]}</p>
        )}
        {props.children}
      </div>
    </RoomGame>
  );
}
