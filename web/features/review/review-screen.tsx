import { ChevronLeft, ChevronRight, RotateCcw, Share2 } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { hintSentence } from "../../components/advice/use-advice";
import { type Annotations, hintAnnotations } from "../../components/board/annotations";
import { Board } from "../../components/board/board";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { LinkDialog } from "../../components/share/link-dialog";
import { gameLink } from "../../components/share/links";
import { Prompt } from "../../components/status/prompt";
import { drawingOf } from "../../foundation/core/core";
import type { Review, ReviewedMove } from "../../foundation/core/engine-protocol";
import type { Milliseconds, View } from "../../foundation/core/protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { reviewWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { openDialog, opens } from "../../state/navigation/dialogs";
import { navigate } from "../../state/navigation/navigation";
import {
  anonymousPlayers,
  ownerOf,
  type Players,
  playersOf,
  type Side,
} from "../../state/players/players";
import { Timeline } from "./timeline";

const THINKING_TIME: Milliseconds = 3000;

interface ReviewProps {
  position: string;
  /** The local match's view, or null if the game came from a link or a room. */
  own: View | null;
}

export function ReviewScreen({ position, own }: ReviewProps): JSX.Element {
  const text = reviewWords.value;
  const player = own?.seats.two.computer ? own.seats.one.mark : undefined;
  const review = useEngineAnswer("review", { position, time: THINKING_TIME, player });
  const players = own?.position === position ? playersOf(own) : anonymousPlayers();

  // A step is how many moves are shown. The review opens where the game turned.
  const [chosen, setChosen] = useState<number>();
  const last = review?.moves.length ?? 0;
  const step = chosen ?? review?.turned ?? last;
  const move = review?.moves[step - 1];
  const shown = review?.positions[step] ?? position;
  const { board } = useMemo(() => drawingOf(shown), [shown]);
  const annotations: Annotations = move?.hint
    ? { ...hintAnnotations(move.hint), faded: move.cell }
    : {};

  const retryStep = review?.retryFrom[step] ?? null;
  const retryFrom = retryStep === null ? undefined : review?.positions[retryStep];

  return (
    <ScreenLayout
      board={board}
      header={
        <ScreenHeader title={words.value.actions.review}>
          <RoundButton icon={Share2} label={text.share} {...opens("link")} />
        </ScreenHeader>
      }
    >
      <Timeline review={review} step={step} onStep={setChosen} />
      <Prompt
        sentence={review ? verdictOf(review, step, players) : words.value.coach.looking}
        announcement={
          move?.hint
            ? `${moveSentence(move, players)} ${move.hint.cell}: ${hintSentence(move.hint)}`
            : ""
        }
      />
      <div class="stage">
        <Board
          board={move?.hint ? { ...board, wins: [] } : board}
          turnId={shown}
          players={players}
          activeSide={ownerOf(move?.mark ?? "x", players)}
          annotations={annotations}
        />
      </div>
      <div class="actions">
        <RoundButton
          icon={ChevronLeft}
          label={text.earlier}
          isDisabled={step === 0}
          onClick={() => setChosen(step - 1)}
        />
        <Button
          class="primary"
          icon={RotateCcw}
          label={text.retry}
          isDisabled={!retryFrom}
          onClick={() => retryFrom && navigate({ kind: "practice", position: retryFrom })}
        />
        <RoundButton
          icon={ChevronRight}
          label={text.later}
          isDisabled={step === last}
          onClick={() => setChosen(step + 1)}
        />
      </div>
      {openDialog.value === "link" && (
        <LinkDialog title={text.share} about={text.shareAbout} link={gameLink(position)} />
      )}
    </ScreenLayout>
  );
}

function moveSentence({ cell, mark }: ReviewedMove, players: Players<Side>): string {
  const { nameInSentence } = ownerOf(mark, players);
  return cell === "pass"
    ? reviewWords.value.passed(nameInSentence)
    : words.value.announcement.moved(nameInSentence, cell);
}

function verdictOf(
  { moves, turned, estimate }: Review,
  step: number,
  players: Players<Side>,
): string {
  const text = reviewWords.value;
  const move = moves[step - 1];
  if (!move) return text.start;
  const sentence = moveSentence(move, players);
  if (move.better) {
    const verdict = (step === turned ? text.turned : text.mistake)(move.better);
    // A pass cannot be seen on the board, so the sentence mentions it.
    const whole = move.cell === "pass" ? `${sentence} ${verdict}` : verdict;
    return move.estimate ? text.estimate(whole) : whole;
  }
  if (step === moves.length && turned === undefined) {
    return estimate ? text.estimate(text.clean) : text.clean;
  }
  return sentence;
}
