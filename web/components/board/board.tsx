// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid and keep its roles.
// biome-ignore-all lint/a11y/useFocusableInteractive: in this grid pattern the focus goes to the button in each cell.
import type { JSX } from "preact";
import type { Outcome } from "../../foundation/core/engine-protocol";
import type { BoardView, CellName, Mark, Seat } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { letterOf, ownerOf, type Players, type Side } from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";
import "./board.css";
import { type Annotations, describeOutcome, Hand, OutcomeBadge } from "./annotations";
import { Crosshair, DottedRows, GridLines, Strikes } from "./lines";
import { Piece } from "./mark";
import { useBoardInput } from "./use-board-input";

interface BoardProps {
  board: BoardView;
  /** Changes whenever the position does. */
  turnId: number | string;
  players: Players<Side>;
  /** The side to move, or the winner. The crosshair, previews and winning lines take its colour. */
  activeSide: Side;
  annotations?: Annotations | undefined;
  /** Without it, no cell is playable. */
  onPlay?: ((cell: CellName) => void) | undefined;
}

/** Shows the cells that it is given, and reports taps on the playable ones. It knows no rules. */
export function Board({
  board,
  turnId,
  players,
  activeSide,
  annotations = {},
  onPlay,
}: BoardProps): JSX.Element {
  const { width, height, cells } = board;
  const { focused, pressed, aimed, handlers } = useBoardInput(
    board,
    turnId,
    onPlay,
    annotations.ringed?.[0],
  );
  const places = new Map(board.wins.flatMap((line) => line.map((name, at) => [name, at] as const)));
  const outcomes = new Map(annotations.outcomes?.map((outcome) => [outcome.cell, outcome]));
  const indexesOf = (line: CellName[]): number[] =>
    line.map((at) => cells.findIndex(({ name }) => name === at));

  const renderCell = (index: number): JSX.Element | undefined => {
    const cell = cells[index];
    if (!cell) return undefined;
    const { name, mark } = cell;
    const isAimed = index === aimed;
    const isRinged = annotations.ringed?.includes(name) ?? false;
    const isSent = name === annotations.sent;
    const side = mark
      ? ownerOf(mark, players)
      : isAimed || isRinged || isSent
        ? activeSide
        : undefined;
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
        isLast={name === board.last}
        winningPlace={places.get(name)}
        isFocused={index === focused}
        isPressed={index === pressed}
        isPointedAt={name === annotations.pointAt}
        isAimed={isAimed}
        isRinged={isRinged}
        isSent={isSent}
        isFaded={name === annotations.faded}
      />
    );
  };

  return (
    <div
      class="board"
      style={{ "--columns": width, "--rows": height }}
      data-readonly={!onPlay || undefined}
      data-pieces={preferences.value.pieces}
      data-won={places.size > 0 || undefined}
      data-dense={Math.max(width, height) > 6 || undefined}
    >
      <GridLines width={width} height={height} />
      <div role="grid" class="grid" aria-label={words.value.board.name} {...handlers}>
        {Array.from({ length: height }, (_, row) => (
          <div role="row" class="row" key={row}>
            {Array.from({ length: width }, (_, column) => renderCell(row * width + column))}
          </div>
        ))}
      </div>
      {annotations.rows && (
        <DottedRows
          width={width}
          height={height}
          rows={annotations.rows.map((row) => ({
            owner: ownerOf(row.mark, players),
            line: indexesOf(row.cells),
          }))}
        />
      )}
      {/* The colour changes every turn. Setting it on the board would restyle every cell. */}
      <div data-mark={activeSide.mark} data-seat={activeSide.seat}>
        {aimed !== undefined && <Crosshair width={width} height={height} index={aimed} />}
        <Strikes width={width} height={height} lines={board.wins.map(indexesOf)} />
      </div>
    </div>
  );
}

/** Call this from a button that disappears when pressed, so that the keyboard focus is not lost. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();
}

// Simple values only, so that on a large board the unchanged cells skip rendering.
interface CellProps {
  index: number;
  name: CellName;
  mark: Mark | null;
  isPlayable: boolean;
  /** The mark of the piece that is on the cell, or is previewed or suggested for it. */
  pieceMark: Mark | undefined;
  seat: Seat | undefined;
  face: Side["face"] | undefined;
  outcome: Outcome | undefined;
  isLast: boolean;
  /** Its place in a winning row, from 0. */
  winningPlace: number | undefined;
  isFocused: boolean;
  isPressed: boolean;
  isPointedAt: boolean;
  isAimed: boolean;
  isRinged: boolean;
  isSent: boolean;
  isFaded: boolean;
}

function Cell(props: CellProps): JSX.Element {
  const { mark, pieceMark, face, outcome, isAimed, isSent } = props;
  const text = words.value.board;
  const isWinning = props.winningPlace !== undefined;
  const label = [
    props.name,
    mark ? letterOf(mark) : text.empty,
    isAimed && text.aimed,
    isSent && text.sent,
    props.isRinged && text.suggested,
    outcome && describeOutcome(outcome),
    isWinning && text.winning,
    props.isLast && text.last,
  ];
  return (
    <div role="gridcell">
      <button
        type="button"
        class="cell"
        tabIndex={props.isFocused ? 0 : -1}
        aria-label={label.filter(Boolean).join(", ")}
        aria-disabled={!props.isPlayable}
        data-index={props.index}
        data-mark={pieceMark}
        data-seat={props.seat}
        data-taken={mark !== null || undefined}
        data-last={props.isLast || undefined}
        data-winning={isWinning || undefined}
        style={isWinning ? { "--place": props.winningPlace } : undefined}
        data-aimed={isAimed || undefined}
        data-ringed={props.isRinged || undefined}
        data-sent={isSent || undefined}
        data-faded={props.isFaded || undefined}
        data-pressed={(props.isPressed && props.isPlayable) || undefined}
      >
        {(mark || isAimed || isSent) && pieceMark && face && (
          <Piece key={mark} mark={pieceMark} face={face} />
        )}
        {outcome?.marked && !isAimed && <OutcomeBadge {...outcome} />}
        {props.isPointedAt && <Hand />}
      </button>
    </div>
  );
}
