import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GameScreen } from "../../features/game/game-screen";
import { Announcer } from "../../foundation/ui/announcer";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { currentRoute } from "../../state/navigation/navigation";
import { deferredCode, loadDeferredCode } from "./load-deferred";

export function App({ match }: { match: LocalMatch }): JSX.Element {
  const wanted = currentRoute.value;
  const deferred = deferredCode.value;
  const other = wanted && deferred?.otherScreen(wanted, match);
  const shown = other ? wanted : null;
  const LittleOnes = isForLittleOnes.value && deferred?.littleOnesModule.value?.LittleOnesScreen;
  const local = LittleOnes ? (
    <LittleOnes match={match} />
  ) : (
    <GameScreen
      match={match}
      onPreset={async (name) => (await loadDeferredCode()).choosePreset(name, match)}
      deferred={deferred?.gameParts}
    />
  );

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
      {other ?? local}
      {wanted && !shown && <progress class="loading" aria-label={words.value.loading} />}
    </>
  );
}
