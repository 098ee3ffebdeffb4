// The second half of a double tap must not land on a control that the first half has uncovered.

import type { Milliseconds } from "../core/protocol";

/** A tap belongs to the one before it if it begins this soon after it, and this many pixels near. */
const DOUBLE_TAP_PAUSE: Milliseconds = 400;
const DOUBLE_TAP_RADIUS = 40;

/** A dialog counts because a tap on its backdrop closes it. */
const CONTROLS = "button, a, input, summary, dialog";

interface Tap {
  x: number;
  y: number;
  control: Element | undefined;
  /** A button with a new label or tooltip, such as Hint in place of Next, counts as a new control. */
  label: string | undefined;
}

/**
 * Ignores a quick second tap if the control under the first has gone or changed. A control that
 * stays, such as Undo or a cell, takes taps at any speed. Keys count at any speed too, but an Enter
 * that is held down presses only once.
 */
export function guardAgainstDoubleTaps(): void {
  let tap: Tap | undefined;
  let liftedAt = -Infinity;
  let isIgnored = false;
  const isSoon = ({ timeStamp }: Event): boolean => timeStamp - liftedAt < DOUBLE_TAP_PAUSE;

  const onPointerDown = (event: PointerEvent): void => {
    const { clientX: x, clientY: y } = event;
    isIgnored =
      tap !== undefined &&
      isSoon(event) &&
      Math.hypot(x - tap.x, y - tap.y) < DOUBLE_TAP_RADIUS &&
      hasChanged(tap);
    // An ignored tap is not remembered, so that a third is compared with the first too.
    if (isIgnored) swallow(event);
    else tap = tapAt(x, y);
  };
  const onPointerUp = ({ timeStamp }: PointerEvent): void => {
    liftedAt = timeStamp;
  };
  const onClick = (event: MouseEvent): void => {
    // Keys and screen readers click with no `detail`, or with no tap just before.
    if (event.detail === 0 || !isSoon(event) || !tap) return;
    const changedWhilePressed = labelOf(tap.control) !== tap.label;
    if (isIgnored || changedWhilePressed) swallow(event);
  };

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("click", onClick, true);
  // An ignored tap must not move the focus either.
  addEventListener("mousedown", (event) => isIgnored && isSoon(event) && swallow(event), true);
  addEventListener("keydown", ignoreHeldEnter, true);
}

/** Browsers click again at each repeat, on whatever has the focus by then. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") swallow(event);
}

function tapAt(x: number, y: number): Tap {
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS) ?? undefined;
  return { x, y, control, label: labelOf(control) };
}

function labelOf(control: Element | undefined): string | undefined {
  const label = control?.querySelector(":scope > .button-label")?.textContent;
  return label && `${label} ${control?.getAttribute("title")}`;
}

function hasChanged({ x, y, control, label }: Tap): boolean {
  const now = tapAt(x, y);
  return now.control !== control || now.label !== label;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
