import type { JSX } from "preact";
import type { LocalMatch } from "../../state/match/local-match";
import { openDialog } from "../../state/navigation/dialogs";
import { playersOf } from "../../state/players/players";
import { HelpDialog } from "../help/help-dialog";
import { RuleDialog } from "../help/rule-dialog";
import { BoardDialog } from "../settings/board-choice";
import { LevelDialog } from "../settings/level-choice";
import { PlayerDialog } from "../settings/player-dialog";
import { SettingsDialog } from "../settings/settings-dialog";
import { ScoreDialog } from "./score-dialog";

/** The dialog that is open over the local game, if any. */
export function GameDialog({ match }: { match: LocalMatch }): JSX.Element | null {
  const players = playersOf(match.view.value);
  const { board, settings } = match.view.value;
  switch (openDialog.value) {
    case "settings":
      return <SettingsDialog match={match} />;
    case "help":
      return <HelpDialog board={board} players={players} />;
    case "rule":
      return <RuleDialog game={board.variant} players={players} />;
    case "score":
      return <ScoreDialog match={match} />;
    case "level":
      return (
        <LevelDialog
          game={board.variant}
          level={settings.level}
          onChoose={(level) => level !== settings.level && match.configure({ level })}
        />
      );
    case "board":
      return (
        <BoardDialog
          board={board}
          onChoose={(name) => name !== board.name && match.configure({ board: name })}
        />
      );
    case "player-one":
      return <PlayerDialog seat="one" players={players} />;
    case "player-two":
      return <PlayerDialog seat="two" players={players} />;
    default:
      return null;
  }
}
