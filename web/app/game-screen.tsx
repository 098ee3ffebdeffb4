import type { JSX } from "preact";
import { Board } from "../board/board";
import { Coin } from "../board/coin";
import { Confetti } from "../board/confetti";
import { type Advice, useAdvice, whileCurrent } from "../coach/advice";
import { Actions } from "../controls/actions";
import { Chips } from "../controls/chips";
import { GameTools, Title } from "../controls/header";
import { Modes } from "../controls/modes";
import type { View } from "../core/protocol";
import type { LocalMatch } from "../match/local-match";
import { Cards } from "../players/cards";
import { type Players, playersOf } from "../players/players";
import { preferences } from "../preferences/preferences";
import { StatusLine } from "../status/status-line";
import { Welcome } from "../welcome/welcome";
import { Frame } from "./frame";

export function GameScreen({ match }: { match: LocalMatch }): JSX.Element {
  const view = match.view.value;
  const players = playersOf(view);
  const advice = useAdvice(view);
  const isNew = !preferences.value.welcomed;
  return (
    <Frame
      board={view.board}
      header={
        <>
          <Title />
          <GameTools />
          <Modes match={match} />
        </>
      }
      tray={isNew && <Welcome match={match} />}
    >
      <Cards view={view} players={players} />
      <StatusLine match={match} advice={advice} />
      <div class="stage">
        <MatchBoard match={match} advice={advice} isGuided={isNew} />
        <Spectacle view={view} players={players} />
      </div>
      <Actions match={match} view={view} onHint={advice.askForHint} isGuided={isNew} />
      <Chips view={view} />
    </Frame>
  );
}

interface MatchBoardProps {
  match: LocalMatch;
  advice: Advice;
  /** A first-time player is shown where to tap. */
  isGuided: boolean;
}

function MatchBoard({ match, advice, isGuided }: MatchBoardProps): JSX.Element {
  const view = match.latest.value;
  const { board, turnId } = view;
  const players = playersOf(view);
  const middle = board.cells[Math.floor(board.cells.length / 2)];
  const pointAt = isGuided && !view.actions.undo && middle?.playable ? middle.name : undefined;
  return (
    <Board
      board={board}
      turnId={turnId}
      players={players}
      lead={players[view.status.seat]}
      notes={{ pointAt, ...whileCurrent(advice, view).notes }}
      onPlay={view.over ? undefined : (cell) => match.send({ type: "play", cell, turnId })}
    />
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
