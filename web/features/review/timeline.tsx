import flag from "emoji:triangular-flag";
import type { JSX } from "preact";
import { Piece } from "../../components/board/mark";
import type { Review } from "../../foundation/core/engine-protocol";
import { Picture } from "../../foundation/ui/picture";
import { analysisWords, reviewWords } from "../../state/i18n/coach-screen-words";
import type { Side } from "../../state/players/players";
import "./timeline.css";
import { flaggedMove, type Walk } from "./use-walk";

interface TimelineProps {
  walk: Walk;
  review: Review | undefined;
  /** Who makes the game's first move, and who its second. */
  sides: [Side, Side];
  hasGraph: boolean;
}

/**
 * A slider over the game's moves, with a flag at the worst mistake and a dot at each other one.
 * It can lie over a graph of the chances.
 */
export function Timeline({ walk, review, sides, hasGraph }: TimelineProps): JSX.Element {
  const { step, moves } = walk;
  const mover = step > 0 ? sides[step % 2 === 1 ? 0 : 1] : undefined;
  // The graph is that of the first seat, which is the player's own wherever they have one.
  const [near, far] = sides[0].seat === "one" ? sides : [sides[1], sides[0]];
  const chances = (hasGraph ? (review?.chances ?? []) : []).map((chance) =>
    near.mark === "x" ? chance : 1 - chance,
  );
  const chance = walk.tried ? undefined : chances[step];
  const stepText = reviewWords.value.step(step, moves.length);
  const chanceText =
    chance !== undefined &&
    analysisWords.value.chanceOf(near.nameInSentence, Math.round(chance * 100));
  return (
    <div class={hasGraph ? "box timeline with-graph" : "panel timeline"}>
      <span class="timeline-mover" data-mark={mover?.mark} data-seat={mover?.seat}>
        {mover && <Piece mark={mover.mark} face={mover.face} />}
      </span>
      <label for="timeline">{stepText}</label>
      {hasGraph && <span class="help-text">{chanceText}</span>}
      <div class="timeline-track" style={{ "--at": step / moves.length }}>
        {hasGraph && <Graph chances={chances} near={near} far={far} />}
        {review?.moves.map(
          ({ remark }, index) =>
            remark && (
              <span
                key={index}
                class="timeline-mistake"
                style={{ "--at": (index + 1) / moves.length, "--chance": chances[index + 1] }}
              >
                {index + 1 === flaggedMove(review) && <Picture src={flag} />}
              </span>
            ),
        )}
        <input
          id="timeline"
          type="range"
          max={moves.length}
          value={step}
          aria-valuetext={chanceText ? `${stepText}, ${chanceText}` : undefined}
          onInput={({ currentTarget }) => walk.showStep(currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

/** The near side's chance fills it from the bottom, and the far side's from the top. */
function Graph({ chances, near, far }: { chances: number[]; near: Side; far: Side }): JSX.Element {
  const curve = chances.map((chance, index) => `${index / (chances.length - 1)} ${1 - chance}`);
  const area = ({ mark, seat }: Side, edge: number): JSX.Element => (
    <path
      class="graph-area"
      d={`M0 ${edge}L${curve.join("L")}V${edge}z`}
      data-mark={mark}
      data-seat={seat}
    />
  );
  return (
    <svg class="graph" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      {curve.length > 1 && area(near, 1)}
      {curve.length > 1 && area(far, 0)}
      <path class="graph-even" d="M0 .5H1" />
      {curve.length > 1 && <path class="graph-curve" d={`M${curve.join("L")}`} />}
    </svg>
  );
}
