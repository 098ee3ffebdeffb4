import zzz from "emoji:zzz";
import type { JSX } from "preact";
import type { Room } from "../core/room-protocol";
import { type CardDress, Cards } from "../players/cards";
import type { Player, Players } from "../players/players";
import { Picture } from "../ui/picture";
import { words } from "../words/words";
import { ReactionBubble } from "./reactions";
import "./room-cards.css";

export function RoomCards({ room, players }: { room: Room; players: Players }): JSX.Element {
  const text = words.value;

  const dress = ({ seat, isHere }: Player): CardDress => {
    const occupant = room.players[seat];
    const absence = isHere ? undefined : !occupant ? "vacant" : occupant.away ? "away" : undefined;
    return {
      edit: seat === room.you ? { dialog: "player-one", title: text.players.character } : undefined,
      absence,
      about: absence && text.online[absence],
      badge: (
        <>
          {absence === "away" && <Picture src={zzz} class="card-asleep" />}
          <ReactionBubble room={room} seat={seat} />
        </>
      ),
    };
  };
  return <Cards view={room.view} players={players} dress={dress} />;
}
