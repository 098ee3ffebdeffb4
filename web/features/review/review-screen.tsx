import { ChevronLeft, ChevronRight, RotateCcw, Share2 } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { hintSentence } from "../../components/advice/use-advice";
import { type Notes, pointOut } from "../../components/board/annotations";
import { Board } from "../../components/board/board";
import { ScreenHeader } from "../../components/layout/screen-header";
import { Frame } from "../../components/layout/screen-layout";
import { LinkDialog } from "../../components/share/link-dialog";
import { gameLink } from "../../components/share/links";
import { Prompt } from "../../components/status/prompt";
import type { Review, ReviewedMove } from "../../foundation/core/coach-protocol";
import { drawingOf } from "../../foundation/core/core";
import type { Mark, Milliseconds, View } from "../../foundation/core/protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { useAnswer } from "../../state/engine/use-engine-answer";
import { words } from "../../state/i18n/words";
import { openDialog, opens } from "../../state/navigation/dialogs";
import { goTo } from "../../state/navigation/navigation";
import {
  ownerOf,
  type Players,
  playersOf,
  type Side,
  strangers,
} from "../../state/players/players";
import { Timeline } from "./timeline";

const THINKING_TIME: Milliseconds = 3000;

interface ReviewProps {
  position: string;
  /** The match, if this is its game and not one from a link. */
  own: View | null;
}

export function ReviewScreen({ position, own }: ReviewProps): JSX.Element {
  const text = words.value.review;
  const review = useAnswer("review", { position, time: THINKING_TIME });
  const players = own?.position === position ? playersOf(own) : strangers();

  // A step is how many moves are shown. The review opens where the game turned.
  const [chosen, setChosen] = useState<number>();
  const last = review?.moves.length ?? 0;
  const step = chosen ?? (review?.turned ?? last - 1) + 1;
  const move = review?.moves[step - 1];
  const shown = review?.positions[step] ?? position;
  const { board } = useMemo(() => drawingOf(shown), [shown]);
  const notes: Notes = move?.better ? { ...pointOut(move.better), faded: move.cell } : {};

  const myMark = own?.seats.two.computer ? own.seats.one.mark : move?.mark;
  const retryFrom = review && turnToRetry(review, step, myMark);

  return (
    <Frame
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
        news={
          move?.better
            ? `${deedOf(move, players)} ${move.better.cell}: ${hintSentence(move.better)}`
            : ""
        }
      />
      <div class="stage">
        <Board
          board={move?.better ? { ...board, wins: [] } : board}
          turnId={shown}
          players={players}
          lead={ownerOf(move?.mark ?? "x", players)}
          notes={notes}
        />
      </div>
      <div class="actions">
        <RoundButton
          icon={ChevronLeft}
          label={text.earlier}
          isOff={step === 0}
          onClick={() => setChosen(step - 1)}
        />
        <Button
          class="primary"
          icon={RotateCcw}
          label={text.retry}
          isOff={!retryFrom}
          onClick={() => retryFrom && goTo({ kind: "practice", position: retryFrom })}
        />
        <RoundButton
          icon={ChevronRight}
          label={text.later}
          isOff={step === last}
          onClick={() => setChosen(step + 1)}
        />
      </div>
      {openDialog.value === "link" && (
        <LinkDialog title={text.share} about={text.shareAbout} link={gameLink(position)} />
      )}
    </Frame>
  );
}

function deedOf({ cell, mark }: ReviewedMove, players: Players<Side>): string {
  const { address } = ownerOf(mark, players);
  const { review, news } = words.value;
  return cell === "pass" ? review.passed(address) : news.moved(address, cell);
}

function verdictOf({ moves, turned }: Review, step: number, players: Players<Side>): string {
  const text = words.value.review;
  const move = moves[step - 1];
  if (!move) return text.start;
  const deed = deedOf(move, players);
  if (move.better) {
    const verdict = (step - 1 === turned ? text.turned : text.mistake)(move.better.cell);
    // A move shows on the board, but a lost turn does not.
    const whole = move.cell === "pass" ? `${deed} ${verdict}` : verdict;
    return move.estimate ? text.estimate(whole) : whole;
  }
  if (step === moves.length && turned === null) {
    return moves.some(({ estimate }) => estimate) ? text.estimate(text.clean) : text.clean;
  }
  return deed;
}

/** The position before this side's latest move up to the one after `step`, or before its first. */
function turnToRetry({ moves, positions }: Review, step: number, mark?: Mark): string | undefined {
  const turns = moves.flatMap((move, index) => (!mark || move.mark === mark ? index : []));
  const turn = turns.filter((index) => index <= step).at(-1) ?? turns[0];
  return turn === undefined ? undefined : positions[turn];
}
