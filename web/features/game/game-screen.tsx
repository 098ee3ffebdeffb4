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
import { Stage } from "../../components/layout/stage";
import { StatusLine } from "../../components/status/status-line";
import type { BoardView, CellName, View } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { isOpponent, otherSeat, type Player, playersOf } from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";
import { Welcome } from "../welcome/welcome";
import { GameDialog } from "./game-dialog";
import { useBoardFocus } from "./use-board-focus";

export function GameScreen({ match }: { match: LocalMatch }): JSX.Element {
  const view = match.view.value;
  const players = playersOf(view);
  const advice = useAdvice(view);
  const isNew = !preferences.value.welcomed;
  useBoardFocus(view);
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
        scoreDialog="score"
      />
      <StatusLine match={match} advice={advice} />
      <Stage>
        <MatchBoard match={match} advice={advice} isGuided={isNew} />
        <BoardEffects match={match} />
      </Stage>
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
  const hasPlayed = view.actions.undo && !view.actions.bringBack;
  const pointAt = isGuided && !hasPlayed ? middleOf(board) : undefined;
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

/** The free cell that is nearest to the middle. */
function middleOf({ cells, width, height }: BoardView): CellName | undefined {
  const distance = (index: number): number =>
    Math.hypot((index % width) - (width - 1) / 2, Math.floor(index / width) - (height - 1) / 2);
  const free = [...cells.keys()].filter((index) => cells[index]?.playable);
  const [nearest] = free.sort((a, b) => distance(a) - distance(b));
  return nearest === undefined ? undefined : cells[nearest]?.name;
}

/** The coin flip or the confetti of the latest news, drawn over the board. */
function BoardEffects({ match }: { match: LocalMatch }): JSX.Element | null {
  const view = match.news.value?.view;
  const event = view?.events.at(-1);
  if (!view || !event) return null;
  const { kind, seat } = event;
  const players = playersOf(view);
  if (kind === "tossed") {
    return <Coin key={view.turnId} starter={players[seat]} other={players[otherSeat(seat)]} />;
  }
  const isCelebration =
    kind === "won" ? !isOpponent(seat, players) : kind === "drawn" && view.unbeatable;
  return isCelebration ? <Confetti key={view.turnId} /> : null;
}
