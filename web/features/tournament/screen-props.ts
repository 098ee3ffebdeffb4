import type { Tournament } from "../../foundation/core/room-protocol";
import type { TournamentSession } from "./tournament-session";

export interface ScreenProps {
  session: TournamentSession;
  tournament: Tournament;
}
