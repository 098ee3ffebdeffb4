// What a puzzle draws on its board. The core gives the rows, the right answers and the verdict.

import type { JSX } from "preact";
import { type Annotations, type Badge, hintAnnotations } from "../../components/board/annotations";
import { Layer, pathThrough } from "../../components/board/lines";
import { SendingArrows, targetOf } from "../../components/board/sending";
import { smallBoardOf } from "../../components/board/small-boards";
import { indexOfCell } from "../../foundation/core/board-view";
import type { Puzzle, Row } from "../../foundation/core/engine-protocol";
import type { BoardView, CellName } from "../../foundation/core/protocol";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { lessonPlayers } from "../../state/players/players";
import { AnswerSign } from "./answer-sign";
import "./puzzle-drawing.css";
import type { Run } from "./saved-puzzles";
import type { PuzzleState } from "./use-puzzle";

export function puzzleDrawing(
  state: PuzzleState,
  help: Run["help"],
  board: BoardView,
): Annotations {
  const { puzzle, frame, verdict, answered, tried } = state;
  const plain = { pointsAtAim: true, overlay: board.smallBoards && <ClosedBoards board={board} /> };
  if (frame) {
    return {
      ...plain,
      // A finished row has its ribbon.
      rows: board.wins.length > 0 ? [] : frame.rows,
      faded: verdict === "misses" ? answered : undefined,
      badges: verdict && answered ? [signOn(answered, verdict === "right")] : [],
    };
  }
  if (!puzzle || !state.answer || help === "none") return plain;

  // Reverse and Ultimate are about where not to play, so their help shows every wrong cell.
  const isAboutAvoiding = board.variant === "reverse" || board.variant === "ultimate";
  const wrong = isAboutAvoiding ? wrongCells(puzzle, board) : tried;
  const rows = puzzle.idea.rows.filter((row) => isBegun(row, board) && !isRowOfBoards(row, board));
  const hint = help === "hand" ? hintAnnotations(puzzle.idea) : {};
  return {
    ...plain,
    ...hint,
    rows,
    badges: wrong.map((cell) => signOn(cell, false)),
    overlay: board.smallBoards && (
      <UltimateHelp board={board} puzzle={puzzle} wrong={wrong} right={hint.pointAt} />
    ),
  };
}

function wrongCells({ answers }: Puzzle, { cells }: BoardView): CellName[] {
  return cells
    .filter(({ name, playable }) => playable && !answers.includes(name))
    .map(({ name }) => name);
}

function signOn(cell: CellName, isRight: boolean): Badge {
  const { right, wrong } = learnWords.value.signs;
  return { cell, description: isRight ? right : wrong, picture: <AnswerSign isRight={isRight} /> };
}

function indexesOf(row: Row, { cells }: BoardView): number[] {
  return row.cells.map((cell) => indexOfCell({ cells }, cell));
}

/** A line through empty cells alone would tell a child nothing. */
function isBegun(row: Row, { cells }: BoardView): boolean {
  return cells.some(({ name, mark }) => mark && row.cells.includes(name));
}

function isRowOfBoards(row: Row, board: BoardView): boolean {
  return !!board.smallBoards && new Set(indexesOf(row, board).map(smallBoardOf)).size > 1;
}

/** Dims the small boards that are full, and frames those that O must not be sent to. */
function ClosedBoards(props: { board: BoardView; dangers?: (number | undefined)[] }): JSX.Element {
  return (
    <div class="small-boards puzzle-boards">
      {props.board.smallBoards?.map(({ corner, open, winner }, place) => (
        <div
          key={corner}
          data-full={(!open && !winner) || undefined}
          data-danger={props.dangers?.includes(place) || undefined}
        >
          {props.dangers?.includes(place) && <AnswerSign />}
        </div>
      ))}
    </div>
  );
}

interface UltimateHelpProps {
  board: BoardView;
  puzzle: Puzzle;
  wrong: CellName[];
  right: CellName | undefined;
}

/** Why a cell is wrong: it sends O to this board, which would finish that row of boards. */
function UltimateHelp({ board, puzzle, wrong, right }: UltimateHelpProps): JSX.Element {
  const opponent = lessonPlayers().two;
  const rowsOfBoards = puzzle.idea.rows
    .filter((row) => isRowOfBoards(row, board))
    .map((row) => pathThrough(indexesOf(row, board), board.width, 0));
  return (
    <>
      <ClosedBoards board={board} dangers={wrong.map((cell) => targetOf(board, cell))} />
      <Layer class="rows-of-boards" width={board.width} height={board.height}>
        <path d={rowsOfBoards.join("")} data-mark={opponent.mark} data-seat={opponent.seat} />
      </Layer>
      <SendingArrows board={board} from={wrong} areWarnings />
      <SendingArrows board={board} from={right ? [right] : []} />
    </>
  );
}
