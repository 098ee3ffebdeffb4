// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid and keep its roles.
// biome-ignore-all lint/a11y/useFocusableInteractive: in this grid pattern the focus goes to the button in each cell.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { BoardView, CellName, CellView } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { otherSeat, ownerOf, type Players, type Side } from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";
import { pieces } from "./pieces";
import "./board.css";
import "./large-board.css";
import type { Annotations } from "./annotations";
import { Cell } from "./cell";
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
import { describeInSmallBoard, isInPlay, smallBoardOf } from "./small-boards";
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
  const { focused, pressed, aimed, pointed, handlers } = useBoardInput(
    board,
    turnId,
    onPlay,
    annotations.ringed?.[0],
    props.playsAtOnce,
  );
  // In Ultimate it is the small boards that make the winning row.
  const winningCells = smallBoards ? [] : board.wins;
  const places = new Map(
    winningCells.flatMap((line) => line.map((name, at) => [name, at] as const)),
  );
  const vanished = useVanished(board);
  const outcomes = new Map(annotations.outcomes?.map((outcome) => [outcome.cell, outcome]));
  const indexesOf = (line: CellName[]): number[] =>
    line.map((at) => cells.findIndex(({ name }) => name === at));
  const pointAt =
    (annotations.pointsAtAim ? cells[aimed ?? -1]?.name : undefined) ?? annotations.pointAt;
  const targets =
    cells[pointed ?? -1]?.sendsTo ??
    cells.find(({ name }) => name === annotations.pointAt)?.sendsTo;

  const renderCell = (index: number): JSX.Element | undefined => {
    const cell = cells[index];
    if (!cell) return undefined;
    const { name, mark } = cell;
    const isAimed = index === aimed;
    const isRinged = annotations.ringed?.includes(name) ?? false;
    const isSent = name === annotations.sent;
    const isPreviewed = isAimed || isRinged || isSent;
    const hasVanished = name === vanished?.name && !mark && !isPreviewed;
    const pieceMark = hasVanished ? vanished.mark : mark;
    const side = pieceMark ? ownerOf(pieceMark, players) : isPreviewed ? activeSide : undefined;
    return (
      <Cell
        key={name}
        index={index}
        name={name}
        mark={mark}
        isPlayable={cell.playable && onPlay !== undefined}
        pieceMark={side?.mark}
        seat={side?.seat}
        face={side?.face}
        outcome={outcomes.get(name)}
        badge={annotations.badges?.find((badge) => badge.cell === name)}
        number={annotations.numbers?.get(name)}
        isLast={name === board.last}
        winningPlace={places.get(name)}
        isLosing={losses.some((line) => line.includes(name))}
        vanishes={
          name === board.vanishes ? "next" : name === board.vanishesLater ? "later" : undefined
        }
        hasVanished={hasVanished}
        isResting={!isInPlay(board, index)}
        inSmallBoard={describeInSmallBoard(board, index)}
        isFocused={index === focused}
        isPressed={index === pressed}
        isPointedAt={name === pointAt}
        isAimed={isAimed}
        isRinged={isRinged}
        isSent={isSent}
        isFaded={name === annotations.faded}
      />
    );
  };

  const mover = board.mover ? ownerOf(board.mover, players) : activeSide;
  const Grid = smallBoards ? SmallGridLines : isLined(board) ? FineGridLines : GridLines;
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
      {hasCoordinates && <Coordinates board={board} />}
      <div class="surface">
        {smallBoards && <SmallBoardPlates boards={smallBoards} mover={mover} />}
        <Grid width={width} height={height} />
        <div role="grid" class="grid" aria-label={words.value.board.name} {...handlers}>
          {Array.from({ length: height }, (_, row) => (
            <div role="row" class="row" key={row}>
              {Array.from({ length: width }, (_, column) => renderCell(row * width + column))}
            </div>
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

/** Call this from a button that disappears when pressed, so that the keyboard focus is not lost. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();
}
