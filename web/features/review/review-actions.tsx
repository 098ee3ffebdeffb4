import { ChevronLeft, ChevronRight, CornerUpLeft, Play, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Review } from "../../foundation/core/engine-protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { analysisWords, reviewWords } from "../../state/i18n/coach-screen-words";
import { openDialog, opens } from "../../state/navigation/dialogs";
import type { Looks } from "../../state/navigation/routes";
import type { Walk } from "./use-walk";

interface ReviewActionsProps {
  walk: Walk;
  review: Review | undefined;
  looks: Looks;
}

/** Back and forward, and between them the one thing that comes next. */
export function ReviewActions({ walk, review, looks }: ReviewActionsProps): JSX.Element {
  const text = reviewWords.value;
  const { backToGame, backToStart, playFromHere } = analysisWords.value;
  useArrowKeys(walk);
  const hasMoves = walk.moves.length > 0;
  const retryStep = review?.retryFrom[walk.step] ?? null;
  const retry = (): void => {
    walk.leaveFor({ kind: "practice", position: walk.positionAt(retryStep ?? 0), looks });
  };
  const leaveTry = (): void => walk.showStep(walk.step);
  const next = walk.tried
    ? { icon: CornerUpLeft, label: hasMoves ? backToGame : backToStart, onClick: leaveTry }
    : hasMoves
      ? { icon: RotateCcw, label: text.retry, isDisabled: retryStep === null, onClick: retry }
      : {
          icon: Play,
          label: playFromHere,
          isDisabled: walk.drawing.over ?? false,
          ...opens("level"),
        };
  return (
    <div class="actions">
      <RoundButton
        icon={ChevronLeft}
        label={text.earlier}
        isDisabled={!walk.back}
        onClick={() => walk.back?.()}
      />
      <Button class="primary" {...next} />
      <RoundButton
        icon={ChevronRight}
        label={text.later}
        isDisabled={!walk.forward}
        onClick={() => walk.forward?.()}
      />
    </div>
  );
}

/** Left and right step through the moves, except where a control has its own use for them. */
function useArrowKeys({ back, forward }: Walk): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, altKey, metaKey, target } = event;
      const isTaken = target instanceof Element && target.matches("input, select, .cell");
      if (altKey || metaKey || isTaken || openDialog.peek()) return;
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      event.preventDefault();
      (key === "ArrowLeft" ? back : forward)?.();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [back, forward]);
}
