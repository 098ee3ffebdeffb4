// A large board on a phone zooms inside its own frame, with two fingers, and then scrolls as any
// list does. The rest of the screen stays in place.

import { signal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardView } from "../../foundation/core/protocol";
import { aimsFirst } from "./aiming";
import { isLined } from "./large-board";

const MAX_ZOOM = 3;
const BUTTON_ZOOM = 2;

type Point = [x: number, y: number];

export const isBoardZoomed = signal(false);

export function canZoom(board: BoardView): boolean {
  return isLined(board) && aimsFirst(board);
}

/** For a button: zooms in on the last move, or out again. */
export function toggleBoardZoom(): void {
  const frame = document.querySelector<HTMLElement>(".board");
  if (!frame) return;
  const middle = middleOf(frame);
  const last = frame.querySelector("[data-last]");
  const spot = spotAt(frame, last ? middleOf(last) : middle);
  zoom(frame, isBoardZoomed.peek() ? 1 : BUTTON_ZOOM, spot, middle);
}

/** The props for the board's frame. */
export function useZoom(board: BoardView): ComponentProps<"div"> {
  const frame = useRef<HTMLDivElement>(null);
  /** The zoom for each pixel between the fingers, and the spot that they hold. */
  const pinch = useRef<{ zoomPerPixel: number; spot: Point } | undefined>(undefined);
  useLayoutEffect(() => {
    const element = frame.current;
    return () => {
      if (element && isBoardZoomed.peek()) zoom(element, 1, [0, 0], [0, 0]);
    };
  }, [board.name]);
  useLayoutEffect(() => {
    const element = frame.current;
    const last = isBoardZoomed.peek() && element?.querySelector("[data-last]");
    if (element && last && !isInside(middleOf(last), element)) {
      zoom(element, zoomOf(element), spotAt(element, middleOf(last)), middleOf(element));
    }
  }, [board.last]);

  if (!canZoom(board)) return { ref: frame };
  return {
    ref: frame,
    onTouchStart(event) {
      const fingers = twoFingersOf(event);
      const element = event.currentTarget;
      pinch.current = fingers && {
        zoomPerPixel: zoomOf(element) / fingers.distance,
        spot: spotAt(element, fingers.middle),
      };
    },
    onTouchMove(event) {
      const fingers = twoFingersOf(event);
      if (!fingers || !pinch.current) return;
      if (event.cancelable) event.preventDefault();
      const { zoomPerPixel, spot } = pinch.current;
      const factor = Math.max(1, Math.min(MAX_ZOOM, zoomPerPixel * fingers.distance));
      zoom(event.currentTarget, factor, spot, fingers.middle);
    },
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
