// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid and keep its roles.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { indexOfCell } from "../../foundation/core/board-view";
import type { BoardView, CellName, CellView } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { otherSeat, ownerOf, type Players, type Side } from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";
import { pieces } from "./pieces";
import "./board.css";
import "./large-board.css";
import type { Annotations } from "./annotations";
import { CellRow } from "./cell";
import { cellLooks, plainLooks } from "./cell-looks";
import { Coordinates } from "./coordinates";
import { isLarge, isLined, upsideDown } from "./large-board";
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
import { useBoardInput } from "./use-board-input";
import { canZoom, useZoom } from "./use-zoom";

interface BoardProps {
  board: BoardView;
  /** Changes whenever the position does. */
  turnId: number | string;
  players: Players<Side>;
  /** The side to move, or the winner. The crosshair, previews and winning lines take its colour. */
  activeSide: Side;
  annotations?: Annotations | undefined;
  /** For a screen that names cells. A large board always has them. */
  hasCoordinates?: boolean;
  /** For a screen where a wrong tap costs nothing: a finger need not aim first. */
  playsAtOnce?: boolean;
  /** Without it, no cell is playable. */
  onPlay?: ((cell: CellName) => void) | undefined;
}

/** Shows the cells that it is given, and reports taps on the playable ones. It knows no rules. */
export function Board(props: BoardProps): JSX.Element {
  const { turnId, players, activeSide, annotations = {}, onPlay } = props;
  const isUpsideDown = isLarge(props.board) && preferences.value.rowOneAtBottom === true;
  const board = isUpsideDown ? upsideDown(props.board) : props.board;
  const hasCoordinates = props.hasCoordinates || isLarge(board);
  const frame = useZoom(board);
  const { width, height, cells, smallBoards, losses = [] } = board;
  const { rows = [] } = annotations;
  const rowsLose = board.variant === "reverse";
  const cracks = losses.length === 0 && rowsLose ? rows.map((row) => row.cells) : losses;
  const input = useBoardInput(board, turnId, onPlay, annotations.ringed?.[0], props.playsAtOnce);
  const { aimed, pointed, handlers } = input;
  const vanished = useVanished(board);
  const isWaiting = !onPlay || !cells.some(({ playable }) => playable);
  const plain = useMemo(() => plainLooks(board), [board.name, isUpsideDown]);
  const looks = cellLooks({
    board,
    plain,
    players,
    activeSide,
    annotations,
    input,
    vanished,
    isWaiting,
  });
  const indexesOf = (line: CellName[]): number[] => line.map((at) => indexOfCell(board, at));
  const targets =
    smallBoards &&
    (cells[pointed ?? -1]?.sendsTo ??
      cells.find(({ name }) => name === annotations.pointAt)?.sendsTo);

  const mover = board.mover ? ownerOf(board.mover, players) : activeSide;
  const Grid = smallBoards ? SmallGridLines : isLined(board) ? FineGridLines : GridLines;
  const [coordinates, gridLines] = useMemo(
    () => [<Coordinates key="names" board={board} />, <Grid key="lines" {...{ width, height }} />],
    [board.name, isUpsideDown],
  );
  return (
    <div
      class="board"
      style={{ "--columns": width, "--rows": height }}
      data-readonly={!onPlay || undefined}
      data-pieces={pieces.value}
      data-variant={board.variant}
      data-won={board.wins.length > 0 || undefined}
      data-dense={Math.max(width, height) > 6 || undefined}
      data-lined={isLined(board) || undefined}
      data-coordinates={hasCoordinates || undefined}
      data-upside-down={isUpsideDown || undefined}
      data-zoomable={canZoom(board) || undefined}
      {...frame}
    >
      {hasCoordinates && coordinates}
      <div class="surface">
        {smallBoards && <SmallBoardPlates boards={smallBoards} mover={mover} />}
        {gridLines}
        <div
          role="grid"
          class="grid"
          aria-label={words.value.board.name}
          aria-disabled={isWaiting}
          {...handlers}
        >
          {Array.from({ length: height }, (_, row) => (
            <CellRow key={row} looks={looks.slice(row * width, (row + 1) * width)} />
          ))}
        </div>
        {smallBoards && (
          <SmallBoardCovers
            boards={smallBoards}
            players={players}
            targets={targets ?? []}
            opponent={players[otherSeat(mover.seat)]}
            winning={board.wins.flatMap(indexesOf).map(smallBoardOf)}
          />
        )}
        {cracks.length > 0 && (
          <Cracks width={width} height={height} lines={cracks.map(indexesOf)} />
        )}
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
      </div>
    </div>
  );
}

/** The cell, as it was, whose mark was about to vanish in the board before this one. */
function useVanished({ cells, last, vanishes }: BoardView): CellView | undefined {
  const next = useRef<CellView | undefined>(undefined);
  return useMemo(() => {
    const previous = next.current;
    next.current = cells.find(({ name }) => name === vanishes);
    return last ? previous : undefined;
  }, [last, vanishes]);
}

/** The cell that has the board's focus, or would. */
export const BOARD_FOCUS = '.cell[tabindex="0"]';

export function focusBoard(): void {
  document.querySelector<HTMLElement>(BOARD_FOCUS)?.focus();
}
