// Ultimate's rule as a drawing: a cell sends the opponent to the matching small board.

import type { JSX } from "preact";
import { indexOfCell } from "../../foundation/core/board-view";
import type { BoardView, CellName } from "../../foundation/core/protocol";
import { centreOf, Layer } from "./lines";
import { smallBoardOf } from "./small-boards";
import "./sending.css";

/** The one small board that a cell sends the opponent to, if it does not leave a choice. */
export function targetOf({ cells }: BoardView, cell: CellName): number | undefined {
  const [target, another] = cells.find(({ name }) => name === cell)?.sendsTo ?? [];
  return another === undefined ? target : undefined;
}

interface SendingArrowsProps {
  board: BoardView;
  from: CellName[];
  areWarnings?: boolean;
}

/** An arrow from each cell into the other small board that it sends the opponent to. */
export function SendingArrows({ board, from, areWarnings }: SendingArrowsProps): JSX.Element {
  const arrows = from.flatMap((cell) => {
    const index = indexOfCell(board, cell);
    const target = targetOf(board, cell);
    if (target === undefined || target === smallBoardOf(index)) return [];
    const [x, y] = centreOf(index, board.width);
    const [column, row] = centreOf(target, 3);
    const [dx, dy] = [column * 3 - x, row * 3 - y];
    // The arrow stops at the small board's outer cells, to leave its marks in sight.
    const tip = Math.hypot(dx, dy) * (1 - 0.95 / Math.max(Math.abs(dx), Math.abs(dy)));
    const d = `M0.42 0H${tip}m-0.26-0.22 0.26 0.22-0.26 0.22`;
    const angle = (Math.atan2(dy, dx) * 180) / Math.PI;
    return (
      <g key={cell} transform={`translate(${x} ${y}) rotate(${angle})`}>
        <path class="arrow-edge" d={d} />
        <path d={d} />
      </g>
    );
  });
  return (
    <Layer
      class={areWarnings ? "sending warnings" : "sending"}
      width={board.width}
      height={board.height}
    >
      {arrows}
    </Layer>
  );
}
