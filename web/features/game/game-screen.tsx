import type { JSX } from "preact";
import { type Advice, adviceIfCurrent, useAdvice } from "../../components/advice/use-advice";
import { Board } from "../../components/board/board";
import { Coin } from "../../components/board/coin";
import { Confetti } from "../../components/board/confetti";
import { type CardOptions, PlayerCards } from "../../components/cards/player-cards";
import { Actions } from "../../components/controls/actions";
import { Chips } from "../../components/controls/chips";
import { GameHeader } from "../../components/controls/header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { StatusLine } from "../../components/status/status-line";
import type { View } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import {
  isOpponent,
  otherSeat,
  type Player,
  type Players,
  playersOf,
} from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";
import { Welcome } from "../welcome/welcome";
import { GameDialog } from "./game-dialog";

export function GameScreen({ match }: { match: LocalMatch }): JSX.Element {
  const view = match.view.value;
  const players = playersOf(view);
  const advice = useAdvice(view);
  const isNew = !preferences.value.welcomed;
  return (
    <ScreenLayout
      board={view.board}
      header={<GameHeader match={match} />}
      tray={isNew && <Welcome match={match} />}
    >
      <PlayerCards
        view={view}
        players={players}
        optionsOf={(player) => cardOptionsOf(player, view)}
      />
      <StatusLine match={match} advice={advice} />
      <div class="stage">
        <MatchBoard match={match} advice={advice} isGuided={isNew} />
        <BoardEffects view={view} players={players} />
      </div>
      <Actions match={match} view={view} onHint={advice.askForHint} isGuided={isNew} />
      <Chips view={view} />
      <GameDialog match={match} />
    </ScreenLayout>
  );
}

function cardOptionsOf({ seat, computer }: Player, { unbeatable }: View): CardOptions {
  const text = words.value;
  if (!computer) return { edit: { dialog: `player-${seat}`, title: text.players.edit } };
  return {
    edit: { dialog: "level", title: text.settings.level },
    about: unbeatable ? text.players.unbeatable : undefined,
  };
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
      activeSide={players[view.status.seat]}
      annotations={{ pointAt, ...adviceIfCurrent(advice, view).annotations }}
      onPlay={view.over ? undefined : (cell) => match.send({ type: "play", cell, turnId })}
    />
  );
}

/** The coin flip or the confetti, drawn over the board. */
function BoardEffects({ view, players }: { view: View; players: Players }): JSX.Element | null {
  const { code, seat } = view.status;
  // Wait while the match is paused: a dialog would hide the animation.
  if (code === "tossed" && !view.paused) {
    return <Coin key={view.turnId} starter={players[seat]} other={players[otherSeat(seat)]} />;
  }
  const isCelebration =
    code === "won" ? !isOpponent(seat, players) : code === "drawn" && view.unbeatable;
  return isCelebration && view.events.length > 0 ? <Confetti key={view.turnId} /> : null;
}
