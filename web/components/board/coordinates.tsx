import type { JSX } from "preact";
import type { BoardView } from "../../foundation/core/protocol";

/** The letters of the columns and the numbers of the rows. Each cell has its name for a screen reader. */
export function Coordinates({ board }: { board: BoardView }): JSX.Element {
  const { width, height, cells } = board;
  const middleOf = (index: number, count: number): string => `${((index + 0.5) * 100) / count}%`;
  return (
    <>
      <svg class="coordinates letters" aria-hidden="true">
        {cells.slice(0, width).map(({ name }, column) => (
          <text key={name[0]} x={middleOf(column, width)} y="50%">
            {name[0]}
          </text>
        ))}
      </svg>
      <svg class="coordinates numbers" aria-hidden="true">
        {Array.from({ length: height }, (_, row) => (
          <text key={row} x="50%" y={middleOf(row, height)}>
            {cells[row * width]?.name.slice(1)}
          </text>
        ))}
      </svg>
    </>
  );
}
