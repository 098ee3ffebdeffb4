import type { JSX } from "preact";
import { GameHeader, openOnline } from "../../components/controls/header";
import type { LocalMatch } from "../../state/match/local-match";
import { hasAnotherRoom } from "../../state/rooms/my-rooms";

/** Here Online leads to the list of rooms, if that has more than the room on the screen. */
export function OnlineHeader({ match }: { match: LocalMatch }): JSX.Element {
  return <GameHeader match={match} onOnline={() => hasAnotherRoom() && openOnline()} />;
}
