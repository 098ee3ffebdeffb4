import { ArrowRight, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Hand } from "../../components/board/annotations";
import { Board, focusBoard } from "../../components/board/board";
import { Confetti } from "../../components/board/confetti";
import { Diagram } from "../../components/board/diagram";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { MatchPrompt } from "../../components/status/match-prompt";
import { Sticker } from "../../components/stickers/sticker";
import type { CellName, Challenge, View } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { Icon } from "../../foundation/ui/picture";
import { journeyWords } from "../../state/i18n/children-words";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { PracticeMatch } from "../../state/match/practice-match";
import { openDialog } from "../../state/navigation/dialogs";
import { playersOf } from "../../state/players/players";
import { CHALLENGE_GAMES } from "../../state/progress/journey";
import { rewardIfJustEnded } from "../../state/progress/progress";
import { middleOf } from "../game/match-board";
import { RuleButton, RuleDialog } from "../help/rule-dialog";
import { useRuleIntroduction } from "../help/use-rule-introduction";
import "./challenge-screen.css";
import { WinningRow } from "./goal-panel";
import { LevelLadder } from "./ladder";
import { LessonPicture } from "./lesson-picture";
import { RewardScreen } from "./reward-screen";
import { saveChallenge, savedChallenge } from "./saved-puzzles";
import { nameOf, StepPicture } from "./step-label";

/** Where the hand points at first, if not at the middle. Hard never loses to a start there. */
const FIRST_MOVES: Partial<Record<Challenge, CellName>> = { "beat-hard": "a1" };

/** A game against Roboto for a sticker, with no hint and no undo. It leaves the score alone. */
export function ChallengeScreen({ challenge }: { challenge: Challenge }): JSX.Element {
  const [isRewarded, setRewarded] = useState(false);
  if (isRewarded) return <RewardScreen step={challenge} />;
  const finish = (): void => {
    saveChallenge(challenge);
    setRewarded(true);
  };
  return <ChallengeGame challenge={challenge} onFinish={finish} />;
}

function ChallengeGame(props: { challenge: Challenge; onFinish(): void }): JSX.Element {
  const { challenge } = props;
  const keep = (save: string): void => saveChallenge(challenge, save);
  const [match] = useState(
    () => new PracticeMatch(CHALLENGE_GAMES[challenge], savedChallenge(challenge), keep),
  );
  useLayoutEffect(() => match.view.subscribe(rewardIfJustEnded), [match]);
  useLayoutEffect(() => () => match.end(), [match]);

  const view = match.view.value;
  const { board, turnId } = view;
  const players = playersOf(view);
  const isFresh = board.last === null;
  const isMet = view.challenge === challenge;
  const hasOwnRule = board.variant !== "standard";
  useRuleIntroduction(board.variant);
  const tryAgain = (): void => {
    match.send({ type: "new-game" });
    focusBoard();
  };

  return (
    <ScreenLayout
      board={board}
      header={<ScreenHeader title={nameOf(challenge)}>{hasOwnRule && <RuleButton />}</ScreenHeader>}
    >
      <div
        class="panel goal-panel challenge-panel"
        data-failed={(view.over && !isMet) || undefined}
      >
        <span class="challenge-rival">
          <StepPicture step={challenge} />
          <LevelLadder level={view.settings.level} />
        </span>
        <GoalPicture view={view} />
        <Icon shape={ArrowRight} />
        <Sticker step={challenge} />
      </div>
      <MatchPrompt view={view} players={players} goal={isFresh ? goalOf(view) : undefined} />
      <Stage>
        <Board
          board={board}
          turnId={turnId}
          players={players}
          activeSide={players[view.status.seat]}
          annotations={{
            pointAt: isFresh ? (FIRST_MOVES[challenge] ?? middleOf(board)) : undefined,
            pointsAtAim: true,
          }}
          onPlay={view.over ? undefined : (cell) => match.send({ type: "play", cell, turnId })}
        />
        {isMet && <Confetti />}
      </Stage>
      <div class="actions lesson-actions">
        {view.over && (
          <Button
            class="primary"
            icon={isMet ? ArrowRight : RotateCcw}
            label={isMet ? learnWords.value.next : words.value.retry}
            onClick={isMet ? props.onFinish : tryAgain}
          >
            <Hand />
          </Button>
        )}
      </div>
      {openDialog.value === "rule" && <RuleDialog game={board.variant} players={players} />}
    </ScreenLayout>
  );
}

/** The end that earns the sticker. In Ultimate a row of marks would not be it. */
function GoalPicture({ view }: { view: View }): JSX.Element | null {
  if (view.board.smallBoards) return null;
  if (view.unbeatable) return <LessonPicture lesson="draw" />;
  if (view.board.variant !== "reverse") return <WinningRow line={view.board.line} />;
  return <Diagram cells="1.1 222 .1." cracked={[3, 5]} players={playersOf(view)} />;
}

function goalOf({ board, unbeatable }: View): string {
  const { goals } = journeyWords.value;
  if (unbeatable) return goals.draw;
  return board.variant === "standard" ? goals.row(words.value.board.inARow(board.line)) : goals.win;
}
