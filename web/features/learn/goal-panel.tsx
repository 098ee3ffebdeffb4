import type { ComponentChildren, JSX } from "preact";
import { Piece } from "../../components/board/mark";
import { RobotoFace } from "../../components/faces/roboto-face";
import type { Attempt, Lesson } from "../../foundation/core/engine-protocol";
import { words } from "../../state/i18n/words";
import { lessonPlayers } from "../../state/players/players";
import { LessonPicture } from "./lesson-picture";

interface GoalPanelProps {
  lesson: Lesson;
  verdict: Attempt["verdict"] | undefined;
  /** How many in a row win on this puzzle's board. */
  line: number;
  children: ComponentChildren;
}

const MOODS = {
  right: "cheering",
  misses: "sulking",
  loses: "sulking",
} as const;

/** Shows the lesson's picture, the progress, and Roboto's reaction to the answer. */
export function GoalPanel(props: GoalPanelProps): JSX.Element {
  const mood = props.verdict && MOODS[props.verdict];
  return (
    <div class="panel goal-panel lesson-panel" data-failed={props.verdict === "loses" || undefined}>
      <LessonPicture lesson={props.lesson} />
      <span class="goal-middle">
        {props.line > 3 && <WinningRow line={props.line} />}
        {props.children}
      </span>
      <RobotoFace mood={mood} />
    </div>
  );
}

/** The boards differ in how many in a row win, so that is shown. */
export function WinningRow({ line }: { line: number }): JSX.Element {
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
