// Where Ultimate's small boards are.

import type { BoardView } from "../../foundation/core/protocol";

/** The place of the small board that holds a cell. Both count in reading order. */
export function smallBoardOf(index: number): number {
  return Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3);
}

export function isInPlay({ smallBoards }: BoardView, index: number): boolean {
  return smallBoards?.[smallBoardOf(index)]?.inPlay ?? true;
}
