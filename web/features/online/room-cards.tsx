import zzz from "emoji:zzz";
import type { JSX } from "preact";
import { type CardOptions, PlayerCards } from "../../components/cards/player-cards";
import type { Room } from "../../foundation/core/room-protocol";
import { Picture } from "../../foundation/ui/picture";
import { dialogWords } from "../../state/i18n/dialog-words";
import { onlineWords } from "../../state/i18n/online-words";
import type { Player, Players } from "../../state/players/players";
import { isAway, isInTournament } from "./perspective";
import { ReactionBubble } from "./reactions";
import "./room-cards.css";

export function RoomCards({ room, players }: { room: Room; players: Players }): JSX.Element {
  const text = dialogWords.value;

  const optionsOf = ({ seat, isLocal }: Player): CardOptions => {
    const cause = !room.players[seat] ? "vacant" : isAway(room, seat) ? "away" : undefined;
    const absence = isLocal ? undefined : cause;
    return {
      edit:
        seat === room.you && !isInTournament(room)
          ? { dialog: "player-one", title: text.players.character }
          : undefined,
      absence,
      about: absence && onlineWords.value[absence],
      badge: (
        <>
          {absence === "away" && <Picture src={zzz} class="card-asleep" />}
          <ReactionBubble room={room} seat={seat} />
        </>
      ),
    };
  };
  return <PlayerCards view={room.view} players={players} optionsOf={optionsOf} />;
}
