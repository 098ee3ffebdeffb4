import { ChevronsDown } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Piece } from "../../components/board/mark";
import type { AnalysedLine } from "../../foundation/core/engine-protocol";
import { RoundButton } from "../../foundation/ui/button";
import type { LiveAnalysis } from "../../state/engine/use-analysis";
import { analysisWords } from "../../state/i18n/coach-screen-words";
import type { Side } from "../../state/players/players";
import "./best-lines.css";
import { verdictOf } from "./sentences";
import type { Walk } from "./use-walk";

export const LINE_COUNT = 3;
/** More would not fit a row on a phone. Pointing at the line shows them all. */
const MAX_WRITTEN_MOVES = 10;

interface BestLinesProps {
  walk: Walk;
  live: LiveAnalysis;
  mover: Side;
  /** The first move of the line that is shown on the board. */
  pointed: string | undefined;
  onPoint(move: string | undefined): void;
}

/** The best moves, each with its verdict and its line. It keeps its height while they change. */
export function BestLines({ walk, live, mover, pointed, onPoint }: BestLinesProps): JSX.Element {
  const text = analysisWords.value;
  const { analysis, isRunning, goDeeper } = live;
  const { mistake, drawing } = walk;
  const isProved = analysis?.lines.every(({ value }) => value !== "unknown");
  const isByFinger = useRef(false);

  const row = (line: AnalysedLine): JSX.Element => {
    const [first, ...rest] = line.moves;
    const more = line.moves.length > MAX_WRITTEN_MOVES ? "\u00a0…" : "";
    return (
      <button
        type="button"
        class="best-line"
        data-pointed={first === pointed || undefined}
        onPointerDown={({ pointerType }) => {
          isByFinger.current = pointerType === "touch";
        }}
        // Not on entering: after a click the mouse is still here, and the move should be seen.
        onPointerMove={({ pointerType }) => pointerType !== "touch" && onPoint(first)}
        onPointerLeave={({ pointerType }) => pointerType !== "touch" && onPoint(undefined)}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && onPoint(first)}
        onBlur={() => onPoint(undefined)}
        onClick={() => {
          // A finger cannot point without tapping, so its first tap shows the line.
          if (isByFinger.current && first !== pointed) onPoint(first);
          else walk.tryMoves(line.moves);
          isByFinger.current = false;
        }}
      >
        <span class="verdict" data-value={line.value}>
          {verdictOf(line)}
        </span>{" "}
        <span class="line-moves">
          <b>{first}</b> {rest.slice(0, MAX_WRITTEN_MOVES - 1).join(" ") + more}
        </span>
      </button>
    );
  };

  return (
    <section class="box best-lines" aria-labelledby="best-lines" aria-busy={isRunning}>
      <div class="best-lines-head" data-mark={mover.mark} data-seat={mover.seat}>
        {!drawing.over && (
          <span class="picture">
            <Piece {...mover} />
          </span>
        )}
        <h2 id="best-lines">
          {drawing.over
            ? text.gameOver
            : mistake && mistake.cell !== "pass"
              ? text.insteadOf(mistake.cell)
              : text.bestFor(mover.nameInSentence)}
        </h2>
        <span class="help-text depth" data-running={isRunning || undefined}>
          {analysis && (isProved ? text.proved : text.depth(analysis.depth))}
        </span>
        {goDeeper && (
          <RoundButton class="quiet" icon={ChevronsDown} label={text.deeper} onClick={goDeeper} />
        )}
      </div>
      <ol>
        {analysis?.lines.map((line, rank) => (
          <li key={rank}>{row(line)}</li>
        ))}
      </ol>
    </section>
  );
}
