import type { BoardView, CellName } from "./protocol";

/** A cell's place in reading order, or -1 if the board has no such cell. */
export function indexOfCell({ cells }: Pick<BoardView, "cells">, cell: CellName | null): number {
  return cells.findIndex(({ name }) => name === cell);
}

/** Of a game that is won: whether it took more of Ultimate's small boards, and not a row of them. */
export function isWonOnBoards({ smallBoards, wins }: BoardView): boolean {
  return smallBoards !== undefined && wins.length === 0;
}
