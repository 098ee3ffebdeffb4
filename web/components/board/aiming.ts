// Where cells are too small for a finger, the first tap only aims and the second plays.

import { signal } from "@preact/signals";
import type { BoardView } from "../../foundation/core/protocol";

/** One tap plays if the window's shorter side has this many pixels for each cell. */
const MIN_PIXELS_PER_CELL = 40;

/** A cell is aimed at, and waits for its second tap. */
export const isAiming = signal(false);

let decided: { board: string; aimsFirst: boolean } | undefined;

/**
 * Whether a finger's first tap on this board only aims. It is decided once for a board, so that
 * turning the device or a change of layout does not change the rule in mid-game.
 */
export function aimsFirst({ name, width, height }: BoardView): boolean {
  if (decided?.board !== name) {
    const pixels = Math.min(innerWidth, innerHeight) / Math.max(width, height);
    decided = { board: name, aimsFirst: pixels < MIN_PIXELS_PER_CELL };
  }
  return decided.aimsFirst;
}
