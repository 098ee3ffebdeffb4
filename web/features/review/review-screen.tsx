import { ChartSpline, CircleHelp, Share2, ZoomIn, ZoomOut } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { canZoom } from "../../components/board/aiming";
import { isBoardZoomed, toggleBoardZoom } from "../../components/board/zoom";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { Prompt } from "../../components/status/prompt";
import { drawingOf } from "../../foundation/core/core";
import type { View } from "../../foundation/core/protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { useAnalysis } from "../../state/engine/use-analysis";
import { analysisWords, reviewWords } from "../../state/i18n/coach-screen-words";
import { coachWords } from "../../state/i18n/deferred-words";
import { words } from "../../state/i18n/words";
import { opens } from "../../state/navigation/dialogs";
import type { ReviewRoute } from "../../state/navigation/routes";
import { isScreenVisible } from "../../state/navigation/visibility";
import { looksOf, otherSeat, ownerOf, type Side } from "../../state/players/players";
import { titleFor } from "../help/rule-dialog";
import { useRuleIntroduction } from "../help/use-rule-introduction";
import { RecordNotes } from "../records/record-notes";
import "./analysis-layout.css";
import { AnalysisTools } from "./analysis-tools";
import { BestLines, LINE_COUNT } from "./best-lines";
import { MoveList } from "./move-list";
import { ReviewActions } from "./review-actions";
import { ReviewBoard } from "./review-board";
import { ReviewDialog } from "./review-dialog";
import { announcementOf, sentenceOf } from "./sentences";
import { reviewSides } from "./sides";
import { Timeline } from "./timeline";
import { doubtOf, useReview } from "./use-review";
import { useWalk, type Walk } from "./use-walk";
import { useWhy } from "./use-why";

/**
 * Review and the analysis board, which are one screen. On 3x3 it shows only the game and its
 * mistakes, until the analysis is asked for.
 */
export function ReviewScreen({ route, view }: { route: ReviewRoute; view: View }): JSX.Element {
  const own = route.isShared ? null : view;
  const players = reviewSides(route, own);
  const player = own?.seats.two.computer ? own.seats.one.mark : (route.sides?.you ?? undefined);
  const { review, disproofs, heed } = useReview(route, player);
  const walk = useWalk(route, review);
  const why = useWhy(walk, review);
  const { board, position, toMove, over } = walk.drawing;
  useRuleIntroduction(board.variant);

  const isAnalysis = Boolean(route.showsAnalysis || route.record) || board.cells.length > 9;
  const isWanted = isAnalysis && !over && !why.phase;
  const doubt = walk.mistake && doubtOf(walk.mistake);
  const live = useAnalysis(isWanted ? position : null, LINE_COUNT, !isScreenVisible.value, doubt);
  const { lines = [], ruling } = live.analysis ?? {};
  useLayoutEffect(() => heed(walk.step, ruling), [ruling, walk.step]);
  const better = !ruling || ruling === "upheld" ? walk.mistake?.hint : undefined;
  const disproof = disproofs.get(walk.step);
  const [pointed, setPointed] = useState<{ position: string; move: string | undefined }>();
  const pointedMove = pointed?.position === position ? pointed.move : undefined;

  const starter = ownerOf(
    useMemo(() => drawingOf(walk.positionAt(0)).toMove, []),
    players,
  );
  const sides: [Side, Side] = [starter, players[otherSeat(starter.seat)]];
  const scene = { route, walk, review, players, better, disproof };
  const timeline = walk.moves.length > 0 && (
    <Timeline walk={walk} review={review} sides={sides} hasGraph={isAnalysis} />
  );
  return (
    <ScreenLayout
      board={board}
      grid={isAnalysis ? "analysis" : undefined}
      header={<ReviewHeader route={route} walk={walk} isAnalysis={isAnalysis} />}
    >
      {!isAnalysis && timeline}
      <Prompt
        sentence={why.phase === "looking" ? coachWords.value.looking : sentenceOf(scene)}
        announcement={announcementOf(scene)}
      >
        {why.show && !disproof && (
          <Button
            class="offer"
            icon={CircleHelp}
            label={analysisWords.value.why}
            onClick={why.show}
          />
        )}
      </Prompt>
      <Stage>
        <ReviewBoard
          walk={walk}
          players={players}
          isAnalysis={isAnalysis}
          lines={lines}
          better={better}
          preview={lines.find(({ moves }) => moves[0] === pointedMove)?.moves}
          onPlay={(cell) => walk.tryMoves([cell])}
        />
      </Stage>
      <ReviewActions walk={walk} review={review} looks={looksOf(players)} />
      {isAnalysis && (
        <>
          <div class="analysis-position">
            <RecordNotes route={route} board={board.name} />
            <BestLines
              walk={walk}
              live={live}
              mover={ownerOf(toMove, players)}
              pointed={pointedMove}
              onPoint={(move) => move !== pointedMove && setPointed({ position, move })}
            />
          </div>
          <div class="analysis-game">
            {timeline}
            <MoveList walk={walk} review={review} sides={sides} />
            <Comment route={route} walk={walk} />
          </div>
          <AnalysisTools route={route} walk={walk} />
        </>
      )}
      <ReviewDialog
        route={route}
        walk={walk}
        players={players}
        level={view.settings.level}
        isAnalysis={isAnalysis}
      />
    </ScreenLayout>
  );
}

function ReviewHeader(props: { route: ReviewRoute; walk: Walk; isAnalysis: boolean }): JSX.Element {
  const { route, walk, isAnalysis } = props;
  const text = analysisWords.value;
  const { board } = walk.drawing;
  const title = walk.moves.length > 0 ? words.value.actions.review : text.title;
  return (
    <ScreenHeader title={titleFor(board.variant, title)}>
      {!isAnalysis && (
        <RoundButton
          class="quiet"
          icon={ChartSpline}
          label={text.board}
          onClick={() => walk.leaveFor({ ...route, ...walk.place, showsAnalysis: true })}
        />
      )}
      {canZoom(board) && (
        <RoundButton
          class="quiet"
          icon={isBoardZoomed.value ? ZoomOut : ZoomIn}
          label={isBoardZoomed.value ? text.zoomOut : text.zoomIn}
          onClick={toggleBoardZoom}
        />
      )}
      <RoundButton
        icon={Share2}
        label={reviewWords.value.share}
        isDisabled={walk.moves.length === 0 && board.last === null}
        {...opens("link")}
      />
    </ScreenHeader>
  );
}

/** What the record says at the move on the board. */
function Comment({ route, walk }: { route: ReviewRoute; walk: Walk }): JSX.Element | null {
  const { comments = [], setUp = 0 } = route.record ?? {};
  const comment = !walk.tried && comments.find(({ moves }) => moves === setUp + walk.step);
  return comment ? <p class="box record-words record-comment">{comment.text}</p> : null;
}
