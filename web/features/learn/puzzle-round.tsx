import { ArrowRight, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Hand } from "../../components/board/annotations";
import { Board, focusBoard } from "../../components/board/board";
import { Confetti } from "../../components/board/confetti";
import { TapToGoOn } from "../../components/board/tap-to-go-on";
import { HintButton } from "../../components/controls/actions";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { Prompt } from "../../components/status/prompt";
import { drawingOf } from "../../foundation/core/core";
import type { Lesson, Puzzle } from "../../foundation/core/engine-protocol";
import type { Milliseconds } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { coachWords, otherGameWords } from "../../state/i18n/deferred-words";
import { words } from "../../state/i18n/words";
import { openDialog } from "../../state/navigation/dialogs";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { lessonPlayers, letterOf, ownerOf } from "../../state/players/players";
import { RuleButton, RuleDialog } from "../help/rule-dialog";
import { useRuleIntroduction } from "../help/use-rule-introduction";
import { GoalPanel } from "./goal-panel";
import { puzzleDrawing } from "./puzzle-drawing";
import "./puzzle-round.css";
import type { Run } from "./saved-puzzles";
import { usePuzzle } from "./use-puzzle";

interface RoundProps {
  title: string;
  lesson: Lesson;
  /** Absent until the engine has made it. */
  puzzle: Puzzle | undefined;
  question: string;
  run: Run;
  onChange(run: Run): void;
  /** Called once, as the puzzle is solved. It gives the run that Next leads to. */
  onSolved(solved: Run["solved"][number]): Run;
  /** What the panel shows of the progress in a run. */
  progress(run: Run): JSX.Element;
}

/** A child who has not tapped for this long is shown where help is. */
const STUCK_AFTER: Milliseconds = 15_000;

/** Their boards are nearly empty, so rows would not show where to play. The hand does. */
const STARTS_OF_GAMES: Lesson[] = ["opening", "draw"];

/** One puzzle, from its question to its verdict. Each needs its own instance. */
export function PuzzleRound(props: RoundProps): JSX.Element {
  const { lesson, run, question, onChange } = props;
  const text = learnWords.value;
  const { help } = run;
  const isFirst = run.solved.length === 0;
  const state = usePuzzle(lesson, props.puzzle, run, (followUp) => onChange({ ...run, followUp }));
  const { puzzle, frame, verdict } = state;
  const isSolved = verdict === "right";
  const isUnaided = help === "none";
  const [nextRun, setNextRun] = useState<Run>();

  // A verdict counts at once, so that a reload before the next tap does not undo it.
  useLayoutEffect(() => {
    if (isSolved && props.puzzle) {
      setNextRun(props.onSolved({ position: props.puzzle.position, wasUnaided: isUnaided }));
    } else if (verdict) {
      const rowsHelp = puzzle?.idea.rows.length && !STARTS_OF_GAMES.includes(lesson);
      onChange({ ...run, help: isUnaided && rowsHelp ? "rows" : "hand" });
    }
  }, [verdict]);
  // The Next button that started this round has gone, so move the focus to the board.
  useLayoutEffect(() => {
    if (!isFirst) focusBoard();
  }, [isFirst]);

  const goOn = (): void => {
    if (nextRun) {
      onChange(nextRun);
    } else {
      state.retry();
      focusBoard();
    }
  };
  const mayAskForHint = state.answer !== undefined && help !== "hand";
  const isStuck = useStableFor(mayAskForHint, STUCK_AFTER);

  const position = frame?.position ?? puzzle?.position ?? "";
  const { board: drawn, winner } = useMemo(() => drawingOf(position), [position]);
  const board = frame || state.isFollowUp ? drawn : { ...drawn, last: null };
  const players = lessonPlayers();
  const hasRuleDialog = board.variant !== "standard" && !isForLittleOnes.value;
  useRuleIntroduction(hasRuleDialog ? board.variant : "standard");
  const last = board.cells.find(({ name }) => name === board.last);
  const moved = last?.mark && words.value.announcement.moved(letterOf(last.mark), last.name);
  const annotations = puzzleDrawing(state, help, board);
  const unjudged = frame ? coachWords.value.looking : question;
  // A screen reader gets no picture of the rows that are drawn as help.
  const rowsAsHelp = frame && !annotations.faded ? [] : (annotations.rows ?? []);

  return (
    <ScreenLayout
      board={board}
      header={<ScreenHeader title={props.title}>{hasRuleDialog && <RuleButton />}</ScreenHeader>}
    >
      <GoalPanel lesson={lesson} line={board.line} verdict={verdict}>
        {props.progress(nextRun ?? run)}
      </GoalPanel>
      <Prompt
        sentence={verdict ? text.verdicts[verdict] : unjudged}
        note={verdict === "loses" && board.losses ? otherGameWords.value.madeRow : undefined}
        announcement={[
          moved,
          ...rowsAsHelp.map(({ cells }) => text.lookAt(cells.join(", "))),
          annotations.pointAt && words.value.announcement.hint(annotations.pointAt),
        ]
          .filter(Boolean)
          .join(" ")}
        about={players.one}
        isCelebration={isSolved}
      />
      <Stage isBusy={!puzzle}>
        <TapToGoOn result={isForLittleOnes.value && (verdict ?? false)} onGoOn={goOn}>
          <Board
            board={board}
            turnId={position}
            players={players}
            activeSide={winner ? ownerOf(winner, players) : players.one}
            annotations={annotations}
            onPlay={state.answer}
          />
        </TapToGoOn>
        {isSolved && <Confetti />}
      </Stage>
      <div class="actions lesson-actions">
        {verdict ? (
          <Button
            class="primary"
            icon={isSolved ? ArrowRight : RotateCcw}
            label={isSolved ? text.next : words.value.retry}
            onClick={goOn}
          >
            <Hand />
          </Button>
        ) : (
          <HintButton onHint={mayAskForHint ? () => onChange({ ...run, help: "hand" }) : undefined}>
            {isStuck && <Hand />}
          </HintButton>
        )}
      </div>
      {openDialog.value === "rule" && puzzle && (
        <RuleDialog game={board.variant} players={players} />
      )}
    </ScreenLayout>
  );
}
