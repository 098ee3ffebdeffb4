import { useSignal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardView, CellName } from "../../foundation/core/protocol";
import { indexAfterKey } from "./grid-keys";

/** Below this many pixels a fingertip hides the cell, so the first tap only aims. */
const SMALLEST_SURE_CELL = 32;

type TurnId = number | string;

/** A cell, and the turn in which it was touched. When the turn changes, the touch is void. */
interface Touched {
  index: number;
  turnId: TurnId;
}

export interface BoardInput {
  /** Indexes of cells. */
  focused: number;
  pressed: number | undefined;
  aimed: number | undefined;
  /** For the grid. */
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
  // Tabbing into the board leads to the cell that the coach points at.
  useLayoutEffect(() => {
    if (suggested) focus.value = board.cells.findIndex(({ name }) => name === suggested);
  }, [suggested]);
  const press = useSignal<Touched | null>(null);
  const aim = useSignal<Touched | null>(null);
  // A press that began in another turn, such as Roboto's, must not end as a move in this one.
  const pressedInTurn = useRef<TurnId | null>(null);
  const current = (touched: Touched | null): number | undefined =>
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
  const release = (): void => {
    press.value = null;
  };

  const handlers: ComponentProps<"div"> = {
    onPointerDown({ target, button, pointerType }) {
      const index = indexOf(target);
      pressedInTurn.current = pointerType === "touch" ? null : turnId;
      if (index !== undefined && button === 0) press.value = { index, turnId };
    },
    // A long hold gives no click, so a finger or a pen plays when it lifts.
    onPointerUp({ pointerType, clientX, clientY }) {
      const under = document.elementFromPoint(clientX, clientY);
      const index = indexOf(under);
      if (pointerType !== "mouse" && index === current(press.value)) {
        const size = under?.closest("button")?.offsetWidth ?? 0;
        choose(index, pointerType === "touch" && size < SMALLEST_SURE_CELL);
      }
      release();
    },
    onPointerCancel: release,
    onPointerLeave: release,
    // Stops the click that would follow a tap, and count as a second one.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onContextMenu: (event) => press.value && event.preventDefault(),
    // Keys and screen readers click without a press.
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
    aimed: current(aim.value),
    handlers,
  };
}

function indexOf(target: EventTarget | null): number | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[data-index]") : null;
  return cell ? Number(cell.dataset.index) : undefined;
}
