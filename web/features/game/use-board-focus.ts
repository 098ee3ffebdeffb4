import { useLayoutEffect, useRef } from "preact/hooks";
import { focusBoard } from "../../components/board/board";
import type { View } from "../../foundation/core/protocol";

/**
 * Moves the focus to the board when the match takes the focused control away, and when a countdown
 * to the next game ends with the focus on one of the finished game's buttons.
 */
export function useBoardFocus(view: View): void {
  const focused = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const remember = ({ target }: FocusEvent): void => {
      focused.current = target;
    };
    addEventListener("focusin", remember);
    return () => removeEventListener("focusin", remember);
  }, []);

  const wasCountingDown = useRef(false);
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    const isGone = focused.current instanceof Node && !focused.current.isConnected;
    const hasBegun = wasCountingDown.current && !view.over && view.actions.bringBack;
    wasCountingDown.current = view.nextGameIn !== null;
    if ((isGone && activeElement === body) || (hasBegun && activeElement?.closest(".actions"))) {
      focusBoard();
    }
  }, [view]);
}
