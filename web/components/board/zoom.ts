// A large board on a phone zooms inside its own frame, with two fingers, and then scrolls as any
// list does. The rest of the screen stays in place.

import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { BoardView } from "../../foundation/core/protocol";
import type { Annotations } from "./annotations";

const MAX_ZOOM = 3;
const BUTTON_ZOOM = 2;

type Point = [x: number, y: number];

export const isBoardZoomed = signal(false);

/** For a button: zooms in on the coach's move or else the last one, or out again. */
export function toggleBoardZoom(): void {
  const frame = document.querySelector<HTMLElement>(".board");
  if (!frame) return;
  const middle = middleOf(frame);
  const cell = cellOfInterest(frame);
  const spot = spotAt(frame, cell ? middleOf(cell) : middle);
  zoom(frame, isBoardZoomed.peek() ? 1 : BUTTON_ZOOM, spot, middle);
}

interface ZoomProps {
  frame: RefObject<HTMLElement | null>;
  /** When the last move or the coach's changes, it is brought into sight. */
  board: BoardView;
  annotations: Annotations;
}

/** Lets the board's frame be zoomed, for as long as it is mounted. */
export function Zoom({ frame, board, annotations }: ZoomProps): null {
  useLayoutEffect(() => (frame.current ? followPinches(frame.current) : undefined), []);
  useLayoutEffect(() => {
    const element = frame.current;
    const cell = isBoardZoomed.peek() && element && cellOfInterest(element);
    if (element && cell && !isInside(middleOf(cell), element)) {
      zoom(element, zoomOf(element), spotAt(element, middleOf(cell)), middleOf(element));
    }
  }, [board.last, annotations.ringed?.[0]]);
  return null;
}

function cellOfInterest(frame: HTMLElement): Element | null {
  return frame.querySelector("[data-ringed]") ?? frame.querySelector("[data-last]");
}

/** Returns a function that stops this and zooms out. */
function followPinches(frame: HTMLElement): () => void {
  /** The zoom for each pixel between the fingers, and the spot that they hold. */
  let pinch: { zoomPerPixel: number; spot: Point } | undefined;
  const begin = (event: TouchEvent): void => {
    const fingers = twoFingersOf(event);
    pinch = fingers && {
      zoomPerPixel: zoomOf(frame) / fingers.distance,
      spot: spotAt(frame, fingers.middle),
    };
  };
  const move = (event: TouchEvent): void => {
    const fingers = twoFingersOf(event);
    if (!fingers || !pinch) return;
    if (event.cancelable) event.preventDefault();
    const factor = Math.max(1, Math.min(MAX_ZOOM, pinch.zoomPerPixel * fingers.distance));
    zoom(frame, factor, pinch.spot, fingers.middle);
  };
  frame.addEventListener("touchstart", begin, { passive: true });
  frame.addEventListener("touchmove", move, { passive: false });
  return () => {
    frame.removeEventListener("touchstart", begin);
    frame.removeEventListener("touchmove", move);
    if (isBoardZoomed.peek()) zoom(frame, 1, [0, 0], [0, 0]);
  };
}

function twoFingersOf({ touches }: TouchEvent): { distance: number; middle: Point } | undefined {
  const [one, other] = [touches[0], touches[1]];
  if (!one || !other) return undefined;
  return {
    distance: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
    middle: [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2],
  };
}

function middleOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function isInside([x, y]: Point, element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return x > left + 20 && x < right && y > top + 20 && y < bottom - 20;
}

function surfaceOf(frame: HTMLElement): DOMRect {
  return (frame.querySelector(".surface") ?? frame).getBoundingClientRect();
}

/** A point of the window, as fractions of the board's width and height. */
function spotAt(frame: HTMLElement, [x, y]: Point): Point {
  const { left, top, width, height } = surfaceOf(frame);
  return [(x - left) / width, (y - top) / height];
}

function zoomOf(frame: HTMLElement): number {
  return Number(frame.style.getPropertyValue("--zoom") || 1);
}

/** Sets the zoom, and scrolls `spot` to the point `at`. It skips rendering, to follow the fingers. */
function zoom(frame: HTMLElement, factor: number, spot: Point, at: Point): void {
  isBoardZoomed.value = factor > 1;
  frame.style.setProperty("--zoom", String(factor));
  frame.toggleAttribute("data-zoomed", factor > 1);
  const { left, top, width, height } = surfaceOf(frame);
  frame.scrollBy(left + spot[0] * width - at[0], top + spot[1] * height - at[1]);
}
