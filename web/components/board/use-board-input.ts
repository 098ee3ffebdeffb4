import { useSignal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardView, CellName } from "../../foundation/core/protocol";
import { aimsFirst, isAiming } from "./aiming";
import { indexAfterKey } from "./grid-keys";

type TurnId = number | string;

/** A cell, and the turn in which it was touched. The touch is ignored once the turn changes. */
interface CellTouch {
  index: number;
  turnId: TurnId;
}

export interface BoardInput {
  /** Indexes of cells. */
  focused: number;
  pressed: number | undefined;
  aimed: number | undefined;
  /** Event handlers for the grid element. */
  handlers: ComponentProps<"div">;
}

/** Turns touch, mouse and keys on the grid into moves. Cells are buttons with a `data-index`. */
export function useBoardInput(
  board: BoardView,
  turnId: TurnId,
  play: ((cell: CellName) => void) | undefined,
  suggested: CellName | undefined,
): BoardInput {
  const focus = useSignal(0);
  const press = useSignal<(CellTouch & { pointerId: number }) | null>(null);
  const aim = useSignal<CellTouch | null>(null);
  useLayoutEffect(() => {
    if (!suggested) return;
    // Tabbing into the board leads to the cell that the coach points at.
    focus.value = board.cells.findIndex(({ name }) => name === suggested);
    // "Tap again to play" would hide the coach's words.
    aim.value = null;
  }, [suggested]);
  // A press that began in another turn, such as Roboto's, must not end as a move in this one.
  const pressedInTurn = useRef<TurnId | null>(null);
  const current = (touched: CellTouch | null): number | undefined =>
    touched?.turnId === turnId ? touched.index : undefined;

  const choose = (index: number | undefined, mustAim: boolean): void => {
    const cell = index === undefined ? undefined : board.cells[index];
    if (index === undefined || !cell?.playable || !play) return;
    if (mustAim && current(aim.value) !== index) aim.value = { index, turnId };
    else {
      aim.value = null;
      play(cell.name);
    }
  };
  const release = ({ pointerId }: PointerEvent): void => {
    if (pointerId === press.value?.pointerId) press.value = null;
  };

  const aimed = play && current(aim.value);
  useLayoutEffect(() => {
    if (aimed === undefined) return undefined;
    isAiming.value = true;
    return () => {
      isAiming.value = false;
    };
  }, [aimed]);

  const handlers: ComponentProps<"div"> = {
    onPointerDown({ target, button, pointerType, pointerId, isPrimary }) {
      // The finger that pressed a free cell first keeps the press.
      if (!isPrimary && current(press.value) !== undefined) return;
      const index = indexOf(target);
      pressedInTurn.current = pointerType === "touch" ? null : turnId;
      if (index === undefined || button !== 0) return;
      press.value = board.cells[index]?.playable ? { index, turnId, pointerId } : null;
    },
    // A second finger would start a pinch, which cancels the press. Small cells may need the zoom.
    onTouchStart(event) {
      const mayZoom = aimsFirst(board) || visualViewport?.scale !== 1;
      if (event.touches.length > 1 && press.value && !mayZoom) event.preventDefault();
    },
    // A long press fires no click event, so touch and pen play on pointerup.
    onPointerUp(event) {
      const { pointerType, pointerId, clientX, clientY } = event;
      const index = indexOf(document.elementFromPoint(clientX, clientY));
      const isPressed = pointerId === press.value?.pointerId && index === current(press.value);
      if (isPressed && pointerType !== "mouse") {
        choose(index, pointerType === "touch" && aimsFirst(board));
      }
      release(event);
    },
    onPointerCancel: release,
    onPointerLeave: release,
    // Prevents the click event that follows a tap, which would count as a second tap.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onContextMenu: (event) => press.value && event.preventDefault(),
    // Handles the mouse, and also keys and screen readers, which click with no pointerdown.
    onClick({ target }) {
      if ((pressedInTurn.current ?? turnId) === turnId) choose(indexOf(target), false);
      pressedInTurn.current = null;
    },
    onFocusIn({ target }) {
      focus.value = indexOf(target) ?? focus.value;
    },
    onKeyDown(event) {
      pressedInTurn.current = null;
      const next = indexAfterKey(event, indexOf(event.target) ?? 0, board.width, board.height);
      if (next === undefined) return;
      event.preventDefault();
      event.currentTarget.querySelector<HTMLElement>(`[data-index="${next}"]`)?.focus();
    },
  };

  return {
    focused: Math.min(focus.value, board.cells.length - 1),
    pressed: current(press.value),
    aimed,
    handlers,
  };
}

function indexOf(target: EventTarget | null): number | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[data-index]") : null;
  return cell ? Number(cell.dataset.index) : undefined;
}
