import type { JSX } from "preact";
import { HelpDialog } from "../help/help-dialog";
import type { LocalMatch } from "../match/local-match";
import { PlayerDialog } from "../players/player-dialog";
import { playersOf } from "../players/players";
import { BoardDialog } from "../settings/board-choice";
import { LevelDialog } from "../settings/level-choice";
import { SettingsDialog } from "../settings/settings-dialog";
import { openDialog } from "./attention";

/** Whichever dialog is open over the game on this device. */
export function GameDialog({ match }: { match: LocalMatch }): JSX.Element | null {
  switch (openDialog.value) {
    case "settings":
      return <SettingsDialog match={match} />;
    case "help":
      return <HelpDialog board={match.view.value.board} players={playersOf(match.view.value)} />;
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
