// What is drawn under and over the cells, across the whole board.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { indexOfCell } from "../../foundation/core/board-view";
import type { BoardView, CellName } from "../../foundation/core/protocol";
import { otherSeat, ownerOf, type Players, type Side } from "../../state/players/players";
import type { Annotations } from "./annotations";
import { isLined } from "./large-board";
import {
  Cracks,
  Crosshair,
  DottedRows,
  FineGridLines,
  GridLines,
  SmallGridLines,
  Strikes,
} from "./lines";
import { SmallBoardCovers, SmallBoardPlates } from "./small-board-layers";
import { smallBoardOf } from "./small-boards";
import type { BoardInput } from "./use-board-input";

interface LayerProps {
  board: BoardView;
  players: Players<Side>;
  activeSide: Side;
  annotations: Annotations;
  input: BoardInput;
}

function moverOf({ board, players, activeSide }: LayerProps): Side {
  return board.mover ? ownerOf(board.mover, players) : activeSide;
}

export function Underlays(props: LayerProps): JSX.Element {
  const { name, width, height, smallBoards } = props.board;
  const Grid = smallBoards ? SmallGridLines : isLined(props.board) ? FineGridLines : GridLines;
  const gridLines = useMemo(() => <Grid width={width} height={height} />, [name]);
  return (
    <>
      {smallBoards && <SmallBoardPlates boards={smallBoards} mover={moverOf(props)} />}
      {gridLines}
    </>
  );
}

export function Overlays(props: LayerProps): JSX.Element {
  const { board, players, activeSide, annotations, input } = props;
  const { width, height, cells, smallBoards, losses = [] } = board;
  const { rows = [] } = annotations;
  const { aimed, pointed } = input;
  const rowsLose = board.variant === "reverse";
  const cracks = losses.length === 0 && rowsLose ? rows.map((row) => row.cells) : losses;
  const indexesOf = (line: CellName[]): number[] => line.map((at) => indexOfCell(board, at));
  const targets =
    smallBoards &&
    (cells[pointed ?? -1]?.sendsTo ??
      cells.find(({ name }) => name === annotations.pointAt)?.sendsTo);
  return (
    <>
      {smallBoards && (
        <SmallBoardCovers
          boards={smallBoards}
          players={players}
          targets={targets ?? []}
          opponent={players[otherSeat(moverOf(props).seat)]}
          winning={board.wins.flatMap(indexesOf).map(smallBoardOf)}
        />
      )}
      {cracks.length > 0 && <Cracks width={width} height={height} lines={cracks.map(indexesOf)} />}
      {annotations.rows && !rowsLose && (
        <DottedRows
          width={width}
          height={height}
          rows={rows.map((row) => ({
            owner: ownerOf(row.mark, players),
            line: indexesOf(row.cells),
          }))}
        />
      )}
      {annotations.overlay}
      {/* The colour changes every turn. Setting it on the board would restyle every cell. */}
      <div data-mark={activeSide.mark} data-seat={activeSide.seat}>
        {aimed !== undefined && !smallBoards && (
          <Crosshair width={width} height={height} index={aimed} />
        )}
        <Strikes width={width} height={height} lines={board.wins.map(indexesOf)} />
      </div>
    </>
  );
}
