import { useLayoutEffect, useRef } from "preact/hooks";
import { focusBoard } from "../../components/board/board";
import type { View } from "../../foundation/core/protocol";

/** When the next game begins by itself, the focus leaves the finished game's buttons for the board. */
export function useBoardFocus(view: View): void {
  const wasCountingDown = useRef(false);
  useLayoutEffect(() => {
    const hasBegun = wasCountingDown.current && !view.over && view.actions.bringBack;
    wasCountingDown.current = view.nextGameIn !== null;
    if (hasBegun && document.activeElement?.closest(".actions")) focusBoard();
  }, [view]);
}
