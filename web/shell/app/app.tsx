import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GameScreen } from "../../features/game/game-screen";
import { Announcer } from "../../foundation/ui/announcer";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { currentRoute } from "../../state/navigation/navigation";
import type { Route } from "../../state/navigation/routes";
import { coachModule, littleOnesModule, roomModule, tournamentModule } from "./lazy-screens";

export function App({ match }: { match: LocalMatch }): JSX.Element {
  const wanted = currentRoute.value;
  const other = wanted && otherScreen(wanted, match);
  const shown = other && wanted;
  const LocalScreen =
    (isForLittleOnes.value && littleOnesModule.value?.LittleOnesScreen) || GameScreen;

  // When the screen changes, scroll to the top and focus its heading, as a page load would.
  const before = useRef(shown);
  useLayoutEffect(() => {
    if (before.current === shown) return;
    before.current = shown;
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
  }, [shown]);

  return (
    <>
      <Announcer />
      {other ?? <LocalScreen match={match} />}
      {wanted && !shown && <progress class="loading" aria-label={words.value.loading} />}
    </>
  );
}

/** Any screen other than the local game. Null until its code has loaded. */
function otherScreen(route: Route, match: LocalMatch): JSX.Element | null {
  if (route.kind === "room") {
    const code = roomModule.value;
    return code && <code.RoomScreen key={route} route={route} match={match} />;
  }
  if (route.kind === "tournament") {
    const code = tournamentModule.value;
    return code && <code.TournamentScreen key={route} route={route} match={match} />;
  }
  const code = coachModule.value;
  return code && <code.CoachScreen key={route} route={route} match={match} />;
}
