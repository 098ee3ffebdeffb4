// A reply to a move lists only the cells that differ from a plain empty one. This puts the rest back.

import type { BoardView, CellName, CellView } from "./protocol";

interface PlainCells {
  rules: string;
  indexes: Map<CellName, number>;
  playable: CellView[];
  unplayable: CellView[];
}

/** Those of the latest board. */
let plain: PlainCells | undefined;

function plainCells(rules: string, cells: CellView[]): PlainCells {
  return {
    rules,
    indexes: new Map(cells.map(({ name }, index) => [name, index])),
    playable: cells.map(({ name }) => ({ name, mark: null, playable: true })),
    unplayable: cells.map(({ name }) => ({ name, mark: null, playable: false })),
  };
}

export function wholeBoard(
  { restPlayable, ...board }: BoardView,
  emptyCellsOf: (rules: string) => CellView[],
): BoardView {
  if (plain?.rules !== board.name) plain = plainCells(board.name, emptyCellsOf(board.name));
  const cells = (restPlayable ? plain.playable : plain.unplayable).slice();
  for (const cell of board.cells) cells[plain.indexes.get(cell.name) ?? 0] = cell;
  return { ...board, cells };
}
