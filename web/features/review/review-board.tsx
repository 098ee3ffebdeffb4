import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hintDrawing } from "../../components/advice/use-advice";
import type { Annotations, Badge } from "../../components/board/annotations";
import { Board } from "../../components/board/board";
import { isLined } from "../../components/board/large-board";
import { OutcomeBadge } from "../../components/board/outcome-badge";
import { drawingOf } from "../../foundation/core/core";
import type { AnalysedLine, Hint, ReviewedMove } from "../../foundation/core/engine-protocol";
import { withMoves } from "../../foundation/core/notation";
import type { BoardView } from "../../foundation/core/protocol";
import { analysisWords } from "../../state/i18n/coach-screen-words";
import { ownerOf, type Players, type Side } from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";
import { verdictOf } from "./sentences";
import type { Walk } from "./use-walk";

interface ReviewBoardProps {
  walk: Walk;
  players: Players<Side>;
  /** Moves can be tried, and cells have their names. */
  isAnalysis: boolean;
  lines: AnalysedLine[];
  /** The move to show in place of a mistake. */
  better: Hint | undefined;
  /** The moves of a line that is pointed at. */
  preview: string[] | undefined;
  onPlay(cell: string): void;
}

export function ReviewBoard(props: ReviewBoardProps): JSX.Element {
  const { walk, players, isAnalysis, lines, better, preview } = props;
  const { mistake } = walk;
  const position = withMoves(walk.drawing.position, preview ?? []);
  const drawing = useMemo(
    () => (position === walk.drawing.position ? walk.drawing : drawingOf(position)),
    [position],
  );

  // Marks that were set up have no order.
  let board = walk.played.length > 0 ? drawing.board : { ...drawing.board, last: null };
  let annotations: Annotations = {
    numbers: isAnalysis && preferences.value.moveNumbers ? numbersOf(walk.played) : undefined,
    badges: lines
      .filter((line, rank) => rank === 0 || !isAnyCell(line, board))
      .map(badgeOf)
      .filter(({ cell }) => cell !== mistake?.cell),
  };
  if (preview) {
    // A tap still plays in the position itself.
    const cells = board.cells.map((cell, index) => ({
      ...cell,
      playable: walk.drawing.board.cells[index]?.playable ?? false,
    }));
    board = { ...board, cells, last: null };
    annotations = { numbers: numbersOf(preview) };
  } else if (mistake?.hint) {
    board = withMistake(board, mistake);
    annotations = { ...annotations, ...(better && hintDrawing(better)), faded: mistake.cell };
  }
  return (
    <Board
      board={board}
      turnId={walk.drawing.position}
      players={players}
      activeSide={ownerOf(drawing.winner ?? drawing.toMove, players)}
      annotations={annotations}
      hasCoordinates={isAnalysis}
      playsAtOnce
      onPlay={isAnalysis && !walk.drawing.over ? props.onPlay : undefined}
    />
  );
}

/** Where only a block or two hold, the other lines are any cells at all. */
function isAnyCell({ value, marks }: AnalysedLine, board: BoardView): boolean {
  return value === "loss" && (marks === 1 || (marks === 2 && isLined(board)));
}

/** In Vanishing a cell may be played again, and then has its latest number. */
function numbersOf(moves: string[]): Map<string, number> {
  return new Map(moves.map((cell, index) => [cell, index + 1]));
}

/** A mistake is drawn on the board as it was before, so that the better move can be drawn there too. */
function withMistake(board: BoardView, { cell, mark }: ReviewedMove): BoardView {
  const cells = board.cells.map((each) => (each.name === cell ? { ...each, mark } : each));
  return { ...board, cells, last: cell === "pass" ? board.last : cell };
}

/** A proof has the sign of its outcome, and a chance its percentage. */
function badgeOf(line: AnalysedLine, rank: number): Badge {
  const { moves, value, marks = null, chance } = line;
  return {
    cell: moves[0] ?? "",
    description: `${analysisWords.value.rank(rank)}, ${verdictOf(line)}`,
    picture:
      value === "unknown" ? (
        <svg
          class="chance"
          data-best={rank === 0 || undefined}
          viewBox="0 0 100 100"
          aria-hidden="true"
        >
          <circle cx="50" cy="50" r="46" />
          <text x="50" y="50">
            {Math.round(chance * 100)}
            <tspan>%</tspan>
          </text>
        </svg>
      ) : (
        <OutcomeBadge value={value} moves={marks} guess={null} />
      ),
  };
}
