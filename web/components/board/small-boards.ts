// Ultimate's small boards: where they are, and how to speak of them.

import type { BoardView, CellView } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { letterOf } from "../../state/players/players";

/** The place of the small board that holds a cell. Both count in reading order. */
export function smallBoardOf(index: number): number {
  return Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3);
}

export function isInPlay({ smallBoards }: BoardView, index: number): boolean {
  return smallBoards?.[smallBoardOf(index)]?.inPlay ?? true;
}

/** Where the next move must go. Undefined on any other board, and after the end. */
export function whereToPlay({ smallBoards = [] }: BoardView): string | undefined {
  const text = words.value.smallBoards;
  const [first, second] = [...smallBoards.keys()].filter((place) => smallBoards[place]?.inPlay);
  if (first === undefined) return undefined;
  return second === undefined ? text.playIn(first) : text.playAnywhere;
}

/** For a screen reader: a cell's small board, and where playing the cell sends the opponent. */
export function describeInSmallBoard(board: BoardView, index: number): string | undefined {
  const text = words.value.smallBoards;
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
  const text = words.value.smallBoards;
  const [first, second] = cell?.sendsTo ?? [];
  if (first === undefined) return undefined;
  return second === undefined ? text.sendsTo(first) : text.sendsAnywhere;
}
