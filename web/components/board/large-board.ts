// How a large board differs from a small one: it is one lined surface, with the names of its rows
// and columns at the edges.

import type { BoardView } from "../../foundation/core/protocol";

/** Ultimate is nine small boards, and keeps their tiles. */
export function isLined({ width, height, smallBoards }: BoardView): boolean {
  return !smallBoards && Math.max(width, height) > 6;
}

export function isLarge({ width, height, smallBoards }: BoardView): boolean {
  return !smallBoards && Math.max(width, height) >= 9;
}

/** The same board with its last row first. Each cell keeps its name. */
export function upsideDown(board: BoardView): BoardView {
  const { width, height, cells } = board;
  const rows = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
  return { ...board, cells: rows.reverse().flat() };
}
