import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LocalMatch } from "../../state/match/local-match";
import type { TournamentRoute } from "../../state/navigation/routes";
import { TournamentConnectingScreen } from "./message-screen";
import { ProjectorScreen } from "./projector-screen";
import { PupilScreen } from "./pupil-screen";
import { TournamentSetUpScreen } from "./set-up-screen";
import { WatchedGame } from "./tournament-game";
import { TournamentSession } from "./tournament-session";

interface TournamentScreenProps {
  route: TournamentRoute;
  match: LocalMatch;
}

/** The set-up, or the screen that this browser's token gets: the teacher's or a pupil's. */
export function TournamentScreen({ route, match }: TournamentScreenProps): JSX.Element {
  if (!route.code && !route.token) return <TournamentSetUpScreen route={route} match={match} />;
  return <OneTournament route={route} />;
}

function OneTournament({ route }: { route: TournamentRoute }): JSX.Element {
  const [session] = useState(() => new TournamentSession(route));
  useLayoutEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);

  const tournament = session.tournament.value;
  if (!tournament) return <TournamentConnectingScreen socket={session.socket} code={route.code} />;
  const props = { session, tournament };
  if (!tournament.teacher) return <PupilScreen {...props} />;
  return route.watched ? (
    <WatchedGame {...props} room={route.watched} />
  ) : (
    <ProjectorScreen {...props} />
  );
}
