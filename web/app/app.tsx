import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { HelpDialog } from "../help/help-dialog";
import type { LocalMatch } from "../match/local-match";
import { PlayerDialog } from "../players/player-dialog";
import { BoardDialog } from "../settings/board-choice";
import { LevelDialog } from "../settings/level-choice";
import { SettingsDialog } from "../settings/settings-dialog";
import { Announcer } from "../status/announcer";
import { words } from "../words/words";
import { openDialog, screen } from "./attention";
import { GameScreen } from "./game-screen";
import { notify, withdraw } from "./notices";

/** The coach's screens are fetched when one is first opened, to keep the first visit small. */
const coach = signal<typeof import("../coach/screens") | null>(null);

screen.subscribe(async (wanted) => {
  if (!wanted) return;
  withdraw("screen");
  try {
    coach.value = await import("../coach/screens");
  } catch {
    notify({ kind: "screen" });
    if (screen.peek() === wanted) history.back();
  }
});

export function App({ match }: { match: LocalMatch }): JSX.Element {
  const shown = coach.value && screen.value;

  // A new screen starts at its heading, as a new page would.
  const before = useRef(shown);
  useLayoutEffect(() => {
    if (before.current === shown) return;
    before.current = shown;
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
  }, [shown]);

  const CoachScreen = coach.value?.CoachScreen;
  return (
    <>
      <Announcer />
      {shown && CoachScreen ? (
        <CoachScreen key={shown} screen={shown} view={match.view.value} />
      ) : (
        <GameScreen match={match} />
      )}
      {screen.value && !shown && <progress class="loading" aria-label={words.value.loading} />}
      <OpenDialog match={match} />
    </>
  );
}

function OpenDialog({ match }: { match: LocalMatch }): JSX.Element | null {
  switch (openDialog.value) {
    case "settings":
      return <SettingsDialog match={match} />;
    case "help":
      return <HelpDialog view={match.view.value} />;
    case "level":
      return <LevelDialog match={match} />;
    case "board":
      return <BoardDialog match={match} />;
    case "player-one":
      return <PlayerDialog seat="one" />;
    case "player-two":
      return <PlayerDialog seat="two" />;
    default:
      return null;
  }
}
