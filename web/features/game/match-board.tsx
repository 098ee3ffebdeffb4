import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Advice, adviceIfCurrent } from "../../components/advice/use-advice";
import { Board } from "../../components/board/board";
import type { BoardView, CellName, View } from "../../foundation/core/protocol";
import type { LocalMatch } from "../../state/match/local-match";
import { playersOf } from "../../state/players/players";

interface MatchBoardProps {
  match: LocalMatch;
  advice: Advice;
  /** Whether to show a new player where to tap. */
  isGuided(view: View): boolean;
}

export function MatchBoard({ match, advice, isGuided }: MatchBoardProps): JSX.Element {
  const view = match.latest.value;
  const { board, turnId } = view;
  const players = playersOf(view);
  const pointAt = isGuided(view) ? middleOf(board) : undefined;
  useHelpNote(match, advice);
  return (
    <Board
      board={board}
      turnId={turnId}
      players={players}
      activeSide={players[view.status.seat]}
      annotations={{
        pointAt,
        pointsAtAim: Boolean(pointAt),
        ...adviceIfCurrent(advice, view).annotations,
      }}
      placesAtOnce
      onPlay={view.over ? undefined : (cell) => match.send({ type: "play", cell, turnId })}
    />
  );
}

/** Outcomes on an empty board do not count, so that turning them off before the first move is enough. */
function useHelpNote(match: LocalMatch, { annotations, turnId }: Advice): void {
  const view = match.view.value;
  const isHelp = annotations.pointAt ?? (view.board.last && annotations.outcomes);
  const isNews = Boolean(isHelp) && view.seats.two.computer && !view.helped;
  useLayoutEffect(() => {
    if (isNews && turnId === match.latest.peek().turnId) match.noteHelp();
  }, [isNews, turnId]);
}

/** The free cell that is nearest to the middle. */
export function middleOf({ cells, width, height }: BoardView): CellName | undefined {
  const distance = (index: number): number =>
    Math.hypot((index % width) - (width - 1) / 2, Math.floor(index / width) - (height - 1) / 2);
  const free = [...cells.keys()].filter((index) => cells[index]?.playable);
  const [nearest] = free.sort((a, b) => distance(a) - distance(b));
  return nearest === undefined ? undefined : cells[nearest]?.name;
}
