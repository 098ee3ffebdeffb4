import type { JSX } from "preact";
import { Board } from "../board/board";
import { Coin } from "../board/coin";
import { Confetti } from "../board/confetti";
import { Actions } from "../controls/actions";
import { Chips } from "../controls/chips";
import { Header } from "../controls/header";
import type { View } from "../core/protocol";
import { HelpDialog } from "../help/help-dialog";
import type { LocalMatch } from "../match/local-match";
import { Cards } from "../players/cards";
import { PlayerDialog } from "../players/player-dialog";
import { type Players, playersOf } from "../players/players";
import { preferences } from "../preferences/preferences";
import { BoardDialog } from "../settings/board-choice";
import { LevelDialog } from "../settings/level-choice";
import { SettingsDialog } from "../settings/settings-dialog";
import { StatusLine } from "../status/status-line";
import { Welcome } from "../welcome/welcome";
import { openDialog } from "./attention";
import "./layout.css";
import { NoticeBar } from "./notice-bar";
import { notices } from "./notices";

export function App({ match }: { match: LocalMatch }): JSX.Element {
  const view = match.view.value;
  const { board, turnId } = view;
  const players = playersOf(view);
  return (
    <>
      <div class="app" style={{ "--columns": board.width, "--rows": board.height }}>
        <Header match={match} />
        <main class="game">
          <Cards view={view} players={players} />
          <StatusLine match={match} view={view} players={players} />
          <div class="stage">
            <Board
              board={board}
              turnId={turnId}
              players={players}
              onPlay={(cell) => match.send({ type: "play", cell, turnId })}
            />
            <Spectacle view={view} players={players} />
          </div>
          <Actions match={match} view={view} />
          <Chips view={view} />
          <Tray match={match} />
        </main>
      </div>
      <OpenDialog match={match} />
    </>
  );
}

/** What briefly plays over the board. */
function Spectacle({ view, players }: { view: View; players: Players }): JSX.Element | null {
  const { code, seat } = view.status;
  // Behind a dialog the coin would land unseen.
  if (code === "tossed" && !view.paused) {
    const other = players[seat === "one" ? "two" : "one"];
    return <Coin key={view.turnId} starter={players[seat]} other={other} />;
  }
  const isTriumph = code === "won" ? !players[seat].computer : code === "drawn" && view.unbeatable;
  return isTriumph && view.events.length > 0 ? <Confetti key={view.turnId} /> : null;
}

/** The one place for messages, which never covers anything. */
function Tray({ match }: { match: LocalMatch }): JSX.Element | null {
  const notice = notices.value.at(-1);
  if (!notice && preferences.value.welcomed) return null;
  return (
    <div class="tray">
      {notice ? <NoticeBar notice={notice} match={match} /> : <Welcome match={match} />}
    </div>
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
    case null:
      return null;
  }
}
