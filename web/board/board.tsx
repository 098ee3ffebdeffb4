// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid and keep its roles.
// biome-ignore-all lint/a11y/useFocusableInteractive: in this grid pattern the focus goes to the button in each cell.
import type { JSX } from "preact";
import type { BoardView, CellName, Mark, Seat } from "../core/protocol";
import { letterOf, ownerOf, type Player, type Players } from "../players/players";
import { words } from "../words/words";
import "./board.css";
import { useBoardInput } from "./input";
import { Aim, GridLines, Strikes } from "./lines";
import { Piece } from "./mark";

interface BoardProps {
  board: BoardView;
  turnId: number;
  players: Players;
  onPlay(cell: CellName): void;
}

/** Shows the cells that it is given, and reports taps on the playable ones. It knows no rules. */
export function Board({ board, turnId, players, onPlay }: BoardProps): JSX.Element {
  const { width, height, cells } = board;
  const { focused, pressed, aimed, handlers } = useBoardInput(board, turnId, onPlay);
  const winning = new Set(board.wins.flat());
  const lastMark = cells.find(({ name }) => name === board.last)?.mark;
  // Whose ink the board's own drawing takes: the mover's, and after the end the last mover's.
  const lead =
    Object.values(players).find(({ toMove }) => toMove) ?? ownerOf(lastMark ?? "x", players);

  const renderCell = (index: number): JSX.Element | undefined => {
    const cell = cells[index];
    if (!cell) return undefined;
    const shown = cell.mark ? ownerOf(cell.mark, players) : index === aimed ? lead : undefined;
    return (
      <Cell
        key={cell.name}
        index={index}
        name={cell.name}
        mark={cell.mark}
        isPlayable={cell.playable}
        shownMark={shown?.mark}
        seat={shown?.seat}
        face={shown?.face}
        isLast={cell.name === board.last}
        isWinning={winning.has(cell.name)}
        isFocused={index === focused}
        isPressed={index === pressed}
      />
    );
  };

  return (
    <div
      class="board"
      data-mark={lead.mark}
      data-seat={lead.seat}
      data-won={winning.size > 0 || undefined}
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
      {aimed !== undefined && <Aim width={width} height={height} index={aimed} />}
      <Strikes
        width={width}
        height={height}
        lines={board.wins.map((line) =>
          line.map((at) => cells.findIndex(({ name }) => name === at)),
        )}
      />
    </div>
  );
}

// Only plain values, so that on a large board the cells that have not changed are skipped.
interface CellProps {
  index: number;
  name: CellName;
  mark: Mark | null;
  isPlayable: boolean;
  /** The cell's own piece, or the one that is aimed at it. */
  shownMark: Mark | undefined;
  seat: Seat | undefined;
  face: Player["face"] | undefined;
  isLast: boolean;
  isWinning: boolean;
  isFocused: boolean;
  isPressed: boolean;
}

function Cell(props: CellProps): JSX.Element {
  const { mark, shownMark, face } = props;
  const text = words.value.board;
  const isAimed = shownMark !== undefined && mark === null;
  const label = [
    props.name,
    mark ? letterOf(mark) : text.empty,
    isAimed && text.aimed,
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
        data-mark={shownMark}
        data-seat={props.seat}
        data-last={props.isLast || undefined}
        data-winning={props.isWinning || undefined}
        data-aimed={isAimed || undefined}
        data-pressed={(props.isPressed && props.isPlayable) || undefined}
      >
        {shownMark && face && <Piece key={mark} mark={shownMark} face={face} />}
      </button>
    </div>
  );
}
