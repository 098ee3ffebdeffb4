import { ChevronLeft, ChevronRight, RotateCcw, Share2 } from "lucide";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { hintDrawing } from "../../components/advice/use-advice";
import type { Annotations } from "../../components/board/annotations";
import { Board } from "../../components/board/board";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { LinkDialog } from "../../components/share/link-dialog";
import { gameLink } from "../../components/share/links";
import { Prompt } from "../../components/status/prompt";
import { drawingOf } from "../../foundation/core/core";
import type { ReviewedMove } from "../../foundation/core/engine-protocol";
import type { BoardView, Milliseconds, View } from "../../foundation/core/protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { reviewWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { openDialog, opens } from "../../state/navigation/dialogs";
import { navigate, type ReviewRoute, replaceHistoryEntry } from "../../state/navigation/navigation";
import { looksOf, ownerOf } from "../../state/players/players";
import { RuleDialog, titleFor, useRuleIntroduction } from "../help/rule-dialog";
import { announcementAt, sentenceAt } from "./sentences";
import { reviewSides } from "./sides";
import { Timeline } from "./timeline";

const THINKING_TIME: Milliseconds = 2000;
/** Safari allows only 100 changes of the history in 30 seconds, and a slider makes more. */
const SAVE_DELAY: Milliseconds = 350;

interface ReviewProps {
  route: ReviewRoute;
  /** The local match's view, or null if the game came from a link or a room. */
  own: View | null;
}

export function ReviewScreen({ route, own }: ReviewProps): JSX.Element {
  const { position } = route;
  const text = reviewWords.value;
  const player = own?.seats.two.computer ? own.seats.one.mark : undefined;
  const review = useEngineAnswer("review", { position, time: THINKING_TIME, player });
  const players = reviewSides(route, own);

  // A step is how many moves are shown. The review opens at the decisive move.
  const [chosen, setChosen] = useState(route.step);
  const last = review?.moves.length ?? 0;
  const step = Math.min(chosen ?? review?.decisive?.move ?? review?.turned ?? last, last);
  useEffect(() => {
    if (chosen === undefined) return undefined;
    const timer = setTimeout(() => replaceHistoryEntry({ ...route, step: chosen }), SAVE_DELAY);
    return () => clearTimeout(timer);
  }, [route, chosen]);

  const move = review?.moves[step - 1];
  const shown = review?.positions[step] ?? position;
  const before = review?.positions[step - 1];
  const board = useMemo(
    () =>
      move?.hint && before ? withMistake(drawingOf(before).board, move) : drawingOf(shown).board,
    [shown, move],
  );
  const annotations: Annotations = move?.hint
    ? { ...hintDrawing(move.hint), faded: move.cell }
    : {};

  useRuleIntroduction(board.variant);

  const retryStep = review?.retryFrom[step] ?? null;
  const retryFrom = retryStep === null ? undefined : review?.positions[retryStep];
  const retry = (): void => {
    if (!retryFrom) return;
    replaceHistoryEntry({ ...route, step });
    navigate({ kind: "practice", position: retryFrom, looks: looksOf(players) });
  };
  const mover = move && ownerOf(move.mark, players);

  return (
    <ScreenLayout
      board={board}
      header={
        <ScreenHeader title={titleFor(board.variant, words.value.actions.review)}>
          <RoundButton icon={Share2} label={text.share} {...opens("link")} />
        </ScreenHeader>
      }
    >
      <Timeline review={review} step={step} mover={mover} onStep={setChosen} />
      <Prompt
        sentence={review ? sentenceAt(review, step, players, board) : words.value.coach.looking}
        announcement={move ? announcementAt(move, players) : ""}
      />
      <Stage>
        <Board
          board={board}
          turnId={shown}
          players={players}
          activeSide={mover ?? players.one}
          annotations={annotations}
        />
      </Stage>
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
          onClick={retry}
        />
        <RoundButton
          icon={ChevronRight}
          label={text.later}
          isDisabled={step === last}
          onClick={() => setChosen(step + 1)}
        />
      </div>
      {openDialog.value === "rule" && <RuleDialog game={board.variant} players={players} />}
      {openDialog.value === "link" && (
        <LinkDialog title={text.share} about={text.shareAbout} link={gameLink(position)} />
      )}
    </ScreenLayout>
  );
}

/** A mistake is drawn on the board as it was before, so that the better move can be drawn there too. */
function withMistake(board: BoardView, { cell, mark }: ReviewedMove): BoardView {
  const cells = board.cells.map((each) => (each.name === cell ? { ...each, mark } : each));
  return { ...board, cells, last: cell === "pass" ? board.last : cell };
}
