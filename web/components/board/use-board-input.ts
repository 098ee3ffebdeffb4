import { type ReadonlySignal, type Signal, signal, useSignal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { indexOfCell } from "../../foundation/core/board-view";
import type { BoardView, CellName, Milliseconds } from "../../foundation/core/protocol";
import { afterPaintOrAct } from "../../foundation/ui/after-paint";
import { words } from "../../state/i18n/words";
import { aimsFirst, canZoom } from "./aiming";
import { boardNote, whyNotPlayable } from "./board-note";
import { boardExtras } from "./deferred";
import { indexAfterKey } from "./grid-keys";
import { isInPlay } from "./small-boards";

/** The reason why a cell cannot be played stands in for the status this long. */
const SHOW_REFUSAL_FOR: Milliseconds = 3000;

type TurnId = number | string;

/** A cell, and the turn in which it was touched. The touch is ignored once the turn changes. */
interface CellTouch {
  index: number;
  turnId: TurnId;
}

interface Press extends CellTouch {
  pointerId: number;
  /** Only if lifting will put a piece there, and true once it has. */
  isPlaced: Signal<true | undefined> | undefined;
}

export interface InputOptions {
  /** For a screen where a wrong tap costs nothing: a finger need not aim first. */
  playsAtOnce?: boolean;
  /**
   * For a screen where a tap always puts the active side's piece on the cell. The piece is made
   * ready under the finger and shown when that lifts, a frame before `onPlay` is called.
   */
  placesAtOnce?: boolean;
}

export interface BoardInput {
  /** Indexes of cells. */
  focused: number;
  pressed: number | undefined;
  /** Of the piece that is ready on the pressed cell. */
  isPlaced: ReadonlySignal<true | undefined> | undefined;
  aimed: number | undefined;
  /** In Ultimate: the cell that is aimed at, pressed, under the mouse or reached by the keys. */
  pointed: number | undefined;
  /** Event handlers for the grid element. */
  handlers: ComponentProps<"div">;
}

/** Turns touch, mouse and keys on the grid into moves. Cells are buttons with a `data-index`. */
export function useBoardInput(
  board: BoardView,
  turnId: TurnId,
  play: ((cell: CellName) => void) | undefined,
  suggested: CellName | undefined,
  { playsAtOnce, placesAtOnce }: InputOptions,
): BoardInput {
  const focus = useSignal(0);
  const press = useSignal<Press | null>(null);
  /** The latest cell that was chosen and not played: it was aimed at, or is not playable. */
  const aim = useSignal<CellTouch | null>(null);
  const hover = useSignal<number | undefined>(undefined);
  const grid = useRef<HTMLDivElement>(null);
  const focusOn = (index: number): void =>
    grid.current?.querySelector<HTMLElement>(`[data-index="${index}"]`)?.focus();
  const firstPlayable = board.cells.findIndex(({ playable }) => playable);
  useLayoutEffect(() => {
    // The keys follow the game to the small board that is in play.
    if (firstPlayable < 0 || isInPlay(board, focus.value)) return;
    focus.value = firstPlayable;
    if (grid.current?.querySelector(":focus-visible")) focusOn(firstPlayable);
  }, [turnId, firstPlayable]);
  useLayoutEffect(() => {
    if (!suggested) return;
    // Tabbing into the board leads to the cell that the coach points at.
    focus.value = indexOfCell(board, suggested);
    // "Tap again to play" would hide the coach's words.
    aim.value = null;
  }, [suggested]);
  // A press that began in another turn, such as Roboto's, must not end as a move in this one.
  const pressedInTurn = useRef<TurnId | null>(null);
  const current = (touched: CellTouch | null): number | undefined =>
    touched?.turnId === turnId ? touched.index : undefined;

  const choose = (index: number | undefined, mustAim = false): void => {
    const cell = index === undefined ? undefined : board.cells[index];
    if (index === undefined || !cell || !play) return;
    if (!cell.playable) {
      if (whyNotPlayable(board, index)) aim.value = { index, turnId };
    } else if (mustAim) aim.value = { index, turnId };
    else {
      aim.value = null;
      play(cell.name);
    }
  };
  // The signal is bound to an attribute, so the tap's own frame renders no component.
  const place = (lifted: Press, isPlaced: Signal<true | undefined>): void => {
    isPlaced.value = true;
    afterPaintOrAct(() => {
      if (press.value === lifted) press.value = null;
      choose(lifted.index);
    });
  };
  const release = ({ pointerId }: PointerEvent): void => {
    if (pointerId === press.value?.pointerId && !press.value.isPlaced?.peek()) press.value = null;
  };
  const onlyAims = ({ pointerType }: PointerEvent, index: number | undefined): boolean =>
    pointerType === "touch" && !playsAtOnce && aimsFirst(board) && current(aim.value) !== index;

  const chosen = play && current(aim.value);
  const aimed = chosen !== undefined && board.cells[chosen]?.playable ? chosen : undefined;
  const refusal = chosen === undefined ? undefined : whyNotPlayable(board, chosen);
  const note = aimed === undefined ? refusal : words.value.board.tapAgain;
  useLayoutEffect(() => {
    if (note === undefined) return undefined;
    boardNote.value = note;
    return () => {
      boardNote.value = undefined;
    };
  }, [note]);
  useLayoutEffect(() => {
    if (!refusal) return undefined;
    const timer = setTimeout(() => {
      aim.value = null;
    }, SHOW_REFUSAL_FOR);
    return () => clearTimeout(timer);
  }, [refusal, aim.value]);

  const handlers: ComponentProps<"div"> = {
    ref: grid,
    onPointerDown(event) {
      const { button, pointerType, pointerId, isPrimary } = event;
      // The finger that pressed a free cell first keeps the press.
      if (!isPrimary && current(press.value) !== undefined) return;
      const index = indexUnder(event, board);
      pressedInTurn.current = pointerType === "touch" ? null : turnId;
      if (index === undefined || button !== 0) return;
      const isPlayable = board.cells[index]?.playable;
      const willPlace = placesAtOnce && pointerType !== "mouse" && !onlyAims(event, index);
      const isPlaced = willPlace ? signal<true | undefined>(undefined) : undefined;
      press.value = isPlayable ? { index, turnId, pointerId, isPlaced } : null;
      if (!isPlayable && pointerType !== "mouse") choose(index);
    },
    onPointerOver({ target, pointerType }) {
      if (board.smallBoards && pointerType === "mouse") hover.value = indexOf(target);
    },
    // A second finger would start a pinch, which cancels the press. Small cells may need the zoom.
    onTouchStart(event) {
      const mayZoom = aimsFirst(board) || visualViewport?.scale !== 1;
      if (event.touches.length > 1 && press.value && !mayZoom) event.preventDefault();
    },
    // Two fingers that move are zooming, and mean no cell.
    onTouchMove({ touches }) {
      if (touches.length > 1 && canZoom(board)) press.value = null;
    },
    // A long press fires no click event, so touch and pen play on pointerup.
    onPointerUp(event) {
      const { pointerType, pointerId } = event;
      const index = indexUnder(event, board);
      const lifted = press.value;
      if (pointerId === lifted?.pointerId && index === current(lifted) && pointerType !== "mouse") {
        if (lifted.isPlaced) place(lifted, lifted.isPlaced);
        else choose(index, onlyAims(event, index));
      }
      release(event);
    },
    onPointerCancel: release,
    onPointerLeave(event) {
      hover.value = undefined;
      release(event);
    },
    // Prevents the click event that follows a tap, which would count as a second tap.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onContextMenu: (event) => press.value && event.preventDefault(),
    // Handles the mouse, and also keys and screen readers, which click with no pointerdown.
    onClick({ target }) {
      if ((pressedInTurn.current ?? turnId) === turnId) choose(indexOf(target));
      pressedInTurn.current = null;
    },
    onFocusIn({ target }) {
      focus.value = indexOf(target) ?? focus.value;
      const isByKeys = target instanceof Element && target.matches(":focus-visible");
      if (board.smallBoards && isByKeys) hover.value = focus.value;
    },
    onFocusOut() {
      hover.value = undefined;
    },
    onKeyDown(event) {
      pressedInTurn.current = null;
      const next = indexAfterKey(event, indexOf(event.target) ?? 0, board.width, board.height);
      if (next === undefined) return;
      event.preventDefault();
      focusOn(next);
    },
  };

  return {
    focused: Math.min(focus.value, board.cells.length - 1),
    pressed: current(press.value),
    isPlaced: press.value?.isPlaced,
    aimed,
    pointed: current(press.value) ?? aimed ?? hover.value,
    handlers,
  };
}

function indexUnder(event: PointerEvent, board: BoardView): number | undefined {
  const index = indexOf(document.elementFromPoint(event.clientX, event.clientY));
  return boardExtras.peek()?.cellMeantByThumb(event, board, index) ?? index;
}

function indexOf(touched: EventTarget | null): number | undefined {
  if (!(touched instanceof Element)) return undefined;
  // #region tap
  const cell = touched.closest("[data-index]");
  if (!cell) return undefined;
  return Number(cell.getAttribute("data-index"));
  // #endregion
}
