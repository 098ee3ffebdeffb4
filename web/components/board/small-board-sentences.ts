// How to speak of Ultimate's small boards.

import { indexOfCell } from "../../foundation/core/board-view";
import type { BoardView, CellName, CellView } from "../../foundation/core/protocol";
import { smallBoardWords } from "../../state/i18n/deferred-words";
import { letterOf } from "../../state/players/players";
import { smallBoardOf } from "./small-boards";

/** Where the next move must go. Undefined on any other board, and after the end. */
export function whereToPlay({ smallBoards = [] }: BoardView): string | undefined {
  const text = smallBoardWords.value;
  const [first, second] = [...smallBoards.keys()].filter((place) => smallBoards[place]?.inPlay);
  if (first === undefined) return undefined;
  return second === undefined ? text.playIn(first) : text.playAnywhere;
}

/** For a screen reader: a cell's small board, and where playing the cell sends the opponent. */
export function describeInSmallBoard(board: BoardView, index: number): string | undefined {
  const text = smallBoardWords.value;
  const place = smallBoardOf(index);
  const small = board.smallBoards?.[place];
  if (!small) return undefined;
  return [
    text.within(place),
    small.winner && text.wonBy(letterOf(small.winner)),
    small.inPlay && text.inPlay,
    describeSending(board.cells[index]),
  ]
    .filter(Boolean)
    .join(", ");
}

function describeSending(cell: CellView | undefined): string | undefined {
  const text = smallBoardWords.value;
  const [first, second] = cell?.sendsTo ?? [];
  if (first === undefined) return undefined;
  return second === undefined ? text.sendsTo(first) : text.sendsAnywhere;
}

/** Why a cell of a resting small board cannot be played. */
export function whyResting(board: BoardView, index: number): string | undefined {
  const small = board.smallBoards?.[smallBoardOf(index)];
  if (!small || small.inPlay) return undefined;
  return small.open ? whereToPlay(board) : `${smallBoardWords.value.closed} ${whereToPlay(board)}`;
}

/** Says so if this cell is the last move, and has won its small board. */
export function describeCapture(board: BoardView, cell: CellName | null): string | undefined {
  const place = smallBoardOf(indexOfCell(board, cell));
  const isTaken = cell === board.last && board.smallBoards?.[place]?.winner;
  return isTaken ? smallBoardWords.value.taken(place) : undefined;
}
