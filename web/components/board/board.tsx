// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid and keep its roles.
// biome-ignore-all lint/a11y/useFocusableInteractive: in this grid pattern the focus goes to the button in each cell.
import type { JSX } from "preact";
import type { Outcome } from "../../foundation/core/coach-protocol";
import type { BoardView, CellName, Mark, Seat } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { letterOf, ownerOf, type Players, type Side } from "../../state/players/players";
import "./board.css";
import { describeOutcome, Hand, type Notes, OutcomeBadge } from "./annotations";
import { Aim, DottedRows, GridLines, Strikes } from "./lines";
import { Piece } from "./mark";
import { useBoardInput } from "./use-board-input";

interface BoardProps {
  board: BoardView;
  /** Changes whenever the position does. */
  turnId: number | string;
  players: Players<Side>;
  /** Whose ink the board's own drawing takes: who is to move, or who has won. */
  lead: Side;
  notes?: Notes | undefined;
  /** Without it, no cell is playable. */
  onPlay?: ((cell: CellName) => void) | undefined;
}

/** Shows the cells that it is given, and reports taps on the playable ones. It knows no rules. */
export function Board({
  board,
  turnId,
  players,
  lead,
  notes = {},
  onPlay,
}: BoardProps): JSX.Element {
  const { width, height, cells } = board;
  const { focused, pressed, aimed, handlers } = useBoardInput(
    board,
    turnId,
    onPlay,
    notes.ringed?.[0],
  );
  const winning = new Set(board.wins.flat());
  const outcomes = new Map(notes.outcomes?.map((outcome) => [outcome.cell, outcome]));
  const indexesOf = (line: CellName[]): number[] =>
    line.map((at) => cells.findIndex(({ name }) => name === at));

  const renderCell = (index: number): JSX.Element | undefined => {
    const cell = cells[index];
    if (!cell) return undefined;
    const { name, mark } = cell;
    const isAimed = index === aimed;
    const isRinged = notes.ringed?.includes(name) ?? false;
    const isSent = name === notes.sent;
    const side = mark ? ownerOf(mark, players) : isAimed || isRinged || isSent ? lead : undefined;
    return (
      <Cell
        key={name}
        index={index}
        name={name}
        mark={mark}
        isPlayable={cell.playable && onPlay !== undefined}
        ink={side?.mark}
        seat={side?.seat}
        face={side?.face}
        outcome={outcomes.get(name)}
        isLast={name === board.last}
        isWinning={winning.has(name)}
        isFocused={index === focused}
        isPressed={index === pressed}
        isPointedAt={name === notes.pointAt}
        isAimed={isAimed}
        isRinged={isRinged}
        isSent={isSent}
        isFaded={name === notes.faded}
      />
    );
  };

  return (
    <div
      class="board"
      style={{ "--columns": width, "--rows": height }}
      data-still={!onPlay || undefined}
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
      {notes.rows && (
        <DottedRows
          width={width}
          height={height}
          rows={notes.rows.map((row) => ({
            owner: ownerOf(row.mark, players),
            line: indexesOf(row.cells),
          }))}
        />
      )}
      {/* The ink changes at every turn. Set on the whole board, it would restyle every cell. */}
      <div data-mark={lead.mark} data-seat={lead.seat}>
        {aimed !== undefined && <Aim width={width} height={height} index={aimed} />}
        <Strikes width={width} height={height} lines={board.wins.map(indexesOf)} />
      </div>
    </div>
  );
}

/** For a button that goes away when it is pressed. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();
}

// Flat values, so that on a large board the cells that have not changed are skipped.
interface CellProps {
  index: number;
  name: CellName;
  mark: Mark | null;
  isPlayable: boolean;
  /** Whose piece stands on the cell, or is aimed at it or suggested for it. */
  ink: Mark | undefined;
  seat: Seat | undefined;
  face: Side["face"] | undefined;
  outcome: Outcome | undefined;
  isLast: boolean;
  isWinning: boolean;
  isFocused: boolean;
  isPressed: boolean;
  isPointedAt: boolean;
  isAimed: boolean;
  isRinged: boolean;
  isSent: boolean;
  isFaded: boolean;
}

function Cell(props: CellProps): JSX.Element {
  const { mark, ink, face, outcome, isAimed, isSent } = props;
  const text = words.value.board;
  const label = [
    props.name,
    mark ? letterOf(mark) : text.empty,
    isAimed && text.aimed,
    isSent && text.sent,
    props.isRinged && text.suggested,
    outcome && describeOutcome(outcome),
    props.isWinning && text.winning,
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
        data-mark={ink}
        data-seat={props.seat}
        data-taken={mark !== null || undefined}
        data-last={props.isLast || undefined}
        data-winning={props.isWinning || undefined}
        data-aimed={isAimed || undefined}
        data-ringed={props.isRinged || undefined}
        data-sent={isSent || undefined}
        data-faded={props.isFaded || undefined}
        data-pressed={(props.isPressed && props.isPlayable) || undefined}
      >
        {(mark || isAimed || isSent) && ink && face && <Piece key={mark} mark={ink} face={face} />}
        {outcome && !isAimed && <OutcomeBadge {...outcome} />}
        {props.isPointedAt && <Hand />}
      </button>
    </div>
  );
}
