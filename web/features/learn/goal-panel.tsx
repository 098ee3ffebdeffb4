import type { JSX } from "preact";
import { Piece } from "../../components/board/mark";
import { RobotoFace } from "../../components/faces/roboto-face";
import type { Attempt, Lesson } from "../../foundation/core/engine-protocol";
import { Stars } from "../../foundation/ui/stars";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { lessonPlayers } from "../../state/players/players";
import { LessonPicture } from "./lesson-picture";
import { MAX_STARS } from "./progress";

interface GoalPanelProps {
  lesson: Lesson;
  /** For each finished round, the guided one first: whether it was solved with no help. */
  rounds: boolean[];
  verdict: Attempt["verdict"] | undefined;
  /** How many in a row win on this puzzle's board. */
  line: number;
}

const MOODS = {
  right: "cheering",
  misses: "sulking",
  loses: "sulking",
} as const;

/** Shows the lesson's picture, the stars so far, and Roboto's reaction to the answer. */
export function GoalPanel(props: GoalPanelProps): JSX.Element {
  const solved = props.rounds.slice(1);
  const mood = props.verdict && MOODS[props.verdict];
  return (
    <div class="panel goal-panel">
      <LessonPicture lesson={props.lesson} />
      <span class="goal-middle">
        {props.line > 3 && <WinningRow line={props.line} />}
        <span
          class="goal-stars"
          role="img"
          aria-label={learnWords.value.solved(solved.length, MAX_STARS)}
        >
          {Array.from({ length: MAX_STARS }, (_, index) => (
            <span key={index} data-solved={index < solved.length || undefined}>
              <Stars lit={solved[index] ? 1 : 0} of={1} />
            </span>
          ))}
        </span>
      </span>
      <RobotoFace mood={mood} />
    </div>
  );
}

/** The big boards of the lessons differ in how many in a row win, so that is shown. */
function WinningRow({ line }: { line: number }): JSX.Element {
  const { mark, seat, face } = lessonPlayers().one;
  const label = words.value.board.inARow(line);
  return (
    <span class="winning-row" role="img" aria-label={label} data-mark={mark} data-seat={seat}>
      {Array.from({ length: line }, (_, index) => (
        <Piece key={index} mark={mark} face={face} />
      ))}
    </span>
  );
}
