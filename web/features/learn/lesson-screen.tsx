import { ArrowRight, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Annotations, Hand, hintAnnotations } from "../../components/board/annotations";
import { Board, focusBoard } from "../../components/board/board";
import { Confetti } from "../../components/board/confetti";
import { HintButton } from "../../components/controls/actions";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Prompt } from "../../components/status/prompt";
import { drawingOf } from "../../foundation/core/core";
import type { Lesson } from "../../foundation/core/engine-protocol";
import type { Milliseconds } from "../../foundation/core/protocol";
import { freshSeed } from "../../foundation/core/seed";
import { Button } from "../../foundation/ui/button";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { lessonPlayers, letterOf, ownerOf } from "../../state/players/players";
import { GoalPanel } from "./goal-panel";
import "./lesson-screen.css";
import { awardStars, MAX_STARS } from "./progress";
import { RewardScreen } from "./reward-screen";
import { type PuzzleState, usePuzzle } from "./use-puzzle";

/** A lesson shows its idea in one guided puzzle, and then sets one puzzle for each star. */
export function LessonScreen({ lesson }: { lesson: Lesson }): JSX.Element {
  const [seed] = useState(freshSeed);
  /** For each finished round, the guided one first: whether it was solved with no help. */
  const [rounds, setRounds] = useState<boolean[]>([]);
  const starsFor = (done: boolean[]): number => Math.max(1, done.filter(Boolean).length);

  if (rounds.length > MAX_STARS) return <RewardScreen lesson={lesson} stars={starsFor(rounds)} />;
  return (
    <Round
      key={rounds.length}
      lesson={lesson}
      seed={(seed % 2 ** 50) + rounds.length}
      rounds={rounds}
      onSolved={(wasUnaided) => {
        if (rounds.length === MAX_STARS) awardStars(lesson, starsFor([...rounds, wasUnaided]));
      }}
      onNext={(wasUnaided) => setRounds([...rounds, wasUnaided])}
    />
  );
}

interface RoundProps {
  lesson: Lesson;
  seed: number;
  rounds: boolean[];
  onSolved(wasUnaided: boolean): void;
  onNext(wasUnaided: boolean): void;
}

/** A child who has not tapped for this long is shown where help is. */
const STUCK_AFTER: Milliseconds = 15_000;

/** Help grows with each wrong answer: first the rows are drawn, and then the hand points. */
type Help = "none" | "rows" | "hand";

function Round({ lesson, seed, rounds, onSolved, onNext }: RoundProps): JSX.Element {
  const text = learnWords.value;
  const isGuided = rounds.length === 0;
  const [help, setHelp] = useState<Help>(isGuided ? "hand" : "none");
  const state = usePuzzle(lesson, seed);
  const { puzzle, frame, verdict } = state;
  const isSolved = verdict === "right";
  const isUnaided = help === "none";

  useLayoutEffect(() => {
    if (isSolved) onSolved(isUnaided);
  }, [isSolved]);
  // The Next button that started this round has gone, so move the focus to the board.
  useLayoutEffect(() => {
    if (!isGuided) focusBoard();
  }, [isGuided]);

  const mayAskForHint = state.answer !== undefined && help !== "hand";
  const isStuck = useStableFor(mayAskForHint, STUCK_AFTER);

  const position = frame?.position ?? puzzle?.position ?? "";
  const { board: drawn, winner } = useMemo(() => drawingOf(position), [position]);
  const board = frame || state.isFollowUp ? drawn : { ...drawn, last: null };
  const players = lessonPlayers();
  const last = board.cells.find(({ name }) => name === board.last);
  const moved = last?.mark && words.value.announcement.moved(letterOf(last.mark), last.name);
  const annotations = annotationsOf(state, help);
  const { idea, task } = text.lessons[lesson];
  const question = isGuided ? idea : task;

  return (
    <ScreenLayout board={board} header={<ScreenHeader title={text.lessons[lesson].name} />}>
      <GoalPanel
        lesson={lesson}
        line={board.line}
        rounds={isSolved ? [...rounds, isUnaided] : rounds}
        verdict={verdict}
      />
      <Prompt
        sentence={verdict ? text.verdicts[verdict] : question}
        announcement={[
          moved,
          annotations.pointAt && words.value.announcement.hint(annotations.pointAt),
        ]
          .filter(Boolean)
          .join(" ")}
        about={players.one}
        isCelebration={isSolved}
      />
      <div class="stage" aria-busy={!puzzle}>
        <Board
          board={board}
          turnId={position}
          players={players}
          activeSide={winner ? ownerOf(winner, players) : players.one}
          annotations={annotations}
          onPlay={state.answer}
        />
        {isSolved && <Confetti />}
      </div>
      <div class="actions lesson-actions">
        {verdict ? (
          <Button
            class="primary"
            icon={isSolved ? ArrowRight : RotateCcw}
            label={isSolved ? text.next : words.value.retry}
            onClick={() => {
              if (isSolved) return onNext(isUnaided);
              setHelp(isUnaided && puzzle?.idea.rows.length ? "rows" : "hand");
              state.retry();
              focusBoard();
            }}
          >
            <Hand />
          </Button>
        ) : (
          <HintButton onHint={mayAskForHint ? () => setHelp("hand") : undefined}>
            {isStuck && <Hand />}
          </HintButton>
        )}
      </div>
    </ScreenLayout>
  );
}

function annotationsOf({ puzzle, frame, answer }: PuzzleState, help: Help): Annotations {
  if (frame) return { rows: frame.rows };
  if (!puzzle || !answer || help === "none") return {};
  return help === "rows" ? { rows: puzzle.idea.rows } : hintAnnotations(puzzle.idea);
}
