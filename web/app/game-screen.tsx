import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Board } from "../board/board";
import { Coin } from "../board/coin";
import { Confetti } from "../board/confetti";
import { useAdvice } from "../coach/advice";
import { Actions } from "../controls/actions";
import { Chips } from "../controls/chips";
import { GameTools, Title } from "../controls/header";
import { Modes } from "../controls/modes";
import type { CellName, View } from "../core/protocol";
import type { LocalMatch } from "../match/local-match";
import { Cards } from "../players/cards";
import { type Players, playersOf } from "../players/players";
import { preferences } from "../preferences/preferences";
import { StatusLine } from "../status/status-line";
import { Welcome } from "../welcome/welcome";
import { Frame } from "./frame";

export function GameScreen({ match }: { match: LocalMatch }): JSX.Element {
  const view = match.view.value;
  const { board, turnId } = view;
  const players = playersOf(view);
  const advice = useAdvice(view);
  const isNew = !preferences.value.welcomed;
  const hasTapped = useSignal(false);
  const play = (cell: CellName): void => {
    hasTapped.value = true;
    match.send({ type: "play", cell, turnId });
  };

  // A first-time player is shown where to tap.
  const middle = board.cells[Math.floor(board.cells.length / 2)];
  const needsShowing = isNew && !view.actions.undo && !hasTapped.value && middle?.playable;

  return (
    <Frame
      board={board}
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
      <StatusLine match={match} view={view} players={players} advice={advice} />
      <div class="stage">
        <Board
          board={board}
          turnId={turnId}
          players={players}
          lead={players[view.status.seat]}
          notes={{ pointAt: needsShowing ? middle.name : undefined, ...advice.notes }}
          onPlay={view.over ? undefined : play}
        />
        <Spectacle view={view} players={players} />
      </div>
      <Actions match={match} view={view} onHint={advice.askForHint} isGuided={isNew} />
      <Chips view={view} />
    </Frame>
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
