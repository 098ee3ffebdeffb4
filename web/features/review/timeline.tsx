import flag from "emoji:triangular-flag";
import type { JSX } from "preact";
import type { Review } from "../../foundation/core/engine-protocol";
import { Picture } from "../../foundation/ui/picture";
import { reviewWords } from "../../state/i18n/coach-screen-words";
import "./timeline.css";

interface TimelineProps {
  review: Review | undefined;
  step: number;
  onStep(step: number): void;
}

/** A slider over the game's moves, with a flag where it turned and a dot at each other mistake. */
export function Timeline({ review, step, onStep }: TimelineProps): JSX.Element {
  const text = reviewWords.value;
  const moves = review?.moves ?? [];
  return (
    <div class="panel timeline">
      <label for="timeline">{text.step(step, moves.length)}</label>
      <div class="timeline-track">
        {moves.map(
          ({ better }, index) =>
            better && (
              <span
                key={index}
                class="timeline-mistake"
                style={{ "--at": (index + 1) / moves.length }}
              >
                {index + 1 === review?.turned && <Picture src={flag} />}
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
