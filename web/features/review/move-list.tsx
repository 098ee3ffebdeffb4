import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Review } from "../../foundation/core/engine-protocol";
import { analysisWords } from "../../state/i18n/coach-screen-words";
import type { Side } from "../../state/players/players";
import "./move-list.css";
import type { Walk } from "./use-walk";

interface MoveListProps {
  walk: Walk;
  review: Review | undefined;
  /** Who makes the game's first move, and who its second. */
  sides: [Side, Side];
}

/** The game's moves with their mistakes marked, and below them the lines that have been tried. */
export function MoveList({ walk, review, sides }: MoveListProps): JSX.Element | null {
  const text = analysisWords.value;
  const { moves, step, place } = walk;
  const { tries = [], tried } = place;
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (list.current) followCurrentMove(list.current);
  }, [step, tried]);
  if (moves.length === 0 && tries.length === 0) return null;

  const button = (
    move: string,
    index: number,
    isCurrent: boolean,
    onClick: () => void,
    isOwn = false,
  ): JSX.Element => {
    const { mark, seat } = sides[index % 2 === 0 ? 0 : 1];
    const reviewed = isOwn ? review?.moves[index] : undefined;
    const fault = reviewed?.better && (reviewed.estimate ? "doubtful" : "mistake");
    return (
      <li key={index}>
        <button
          type="button"
          class="move"
          // The arrow keys step through the moves, so the list needs one stop for the Tab key.
          tabIndex={isCurrent || (isOwn && index === 0 && step === 0) ? 0 : -1}
          aria-current={isCurrent ? "step" : undefined}
          data-mark={mark}
          data-seat={seat}
          data-fault={fault}
          onClick={onClick}
        >
          <span class="move-index">{index + 1}</span> {move === "pass" ? text.pass : move}
          {fault && (
            <span class="move-fault" role="img" aria-label={text[fault]}>
              {fault === "mistake" ? "?" : "?!"}
            </span>
          )}
        </button>
      </li>
    );
  };

  return (
    <section class="box move-list" ref={list} aria-label={text.moves}>
      {moves.length > 0 && (
        <ol class="game-moves">
          {moves.map((move, index) =>
            button(move, index, !tried && index + 1 === step, () => walk.showStep(index + 1), true),
          )}
        </ol>
      )}
      {tries.length > 0 && <h2 class="help-text">{text.tries}</h2>}
      {tries.map(({ from, moves: tryMoves }, line) => (
        <ol key={line} class="tried-moves">
          {tryMoves.map((move, index) =>
            button(move, from + index, tried?.line === line && tried.moves === index + 1, () =>
              walk.goTo({ ...place, tried: { line, moves: index + 1 } }),
            ),
          )}
        </ol>
      ))}
    </section>
  );
}

/** Scrolls the list alone: `scrollIntoView` would also move the page, and the board with it. */
function followCurrentMove(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>("[aria-current]");
  if (!current) return;
  const top = current.offsetTop;
  if (top < list.scrollTop || top + current.offsetHeight > list.scrollTop + list.clientHeight) {
    list.scrollTop = top - list.clientHeight / 2;
  }
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
}
