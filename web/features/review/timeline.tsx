import flag from "emoji:triangular-flag";
import type { JSX } from "preact";
import { Piece } from "../../components/board/mark";
import type { Review } from "../../foundation/core/engine-protocol";
import { Picture } from "../../foundation/ui/picture";
import { reviewWords } from "../../state/i18n/coach-screen-words";
import type { Side } from "../../state/players/players";
import "./timeline.css";

interface TimelineProps {
  review: Review | undefined;
  step: number;
  /** Who made the last move that is shown. */
  mover: Side | undefined;
  onStep(step: number): void;
}

/** A slider over the game's moves, with a flag at the decisive one and a dot at each other mistake. */
export function Timeline({ review, step, mover, onStep }: TimelineProps): JSX.Element {
  const text = reviewWords.value;
  const moves = review?.moves ?? [];
  return (
    <div class="panel timeline">
      <span class="timeline-mover" data-mark={mover?.mark} data-seat={mover?.seat}>
        {mover && <Piece mark={mover.mark} face={mover.face} />}
      </span>
      <label for="timeline">{moves.length > 0 ? text.step(step, moves.length) : "…"}</label>
      <div class="timeline-track">
        {moves.map(
          ({ remark }, index) =>
            remark && (
              <span
                key={index}
                class="timeline-mistake"
                style={{ "--at": (index + 1) / moves.length }}
              >
                {index + 1 === review?.decisive?.move && <Picture src={flag} />}
              </span>
            ),
        )}
        <input
          id="timeline"
          type="range"
          max={moves.length}
          value={step}
          disabled={moves.length === 0}
          onInput={({ currentTarget }) => onStep(currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
