import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GameScreen } from "../../features/game/game-screen";
import { Announcer } from "../../foundation/ui/announcer";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { type Screen, screen } from "../../state/navigation/navigation";
import { coach, online } from "./lazy-screens";

export function App({ match }: { match: LocalMatch }): JSX.Element {
  const wanted = screen.value;
  const other = wanted && otherScreen(wanted, match);
  const shown = other && wanted;

  // A new screen starts at its heading, as a new page would.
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
      {other ?? <GameScreen match={match} />}
      {wanted && !shown && <progress class="loading" aria-label={words.value.loading} />}
    </>
  );
}

/** Null until its code has come. */
function otherScreen(place: Screen, match: LocalMatch): JSX.Element | null {
  if (place.kind === "room") {
    const code = online.value;
    return code && <code.RoomScreen key={place} place={place} match={match} />;
  }
  const code = coach.value;
  return code && <code.CoachScreen key={place} screen={place} view={match.view.value} />;
}
