// Where cells are too small for a finger, the first tap only aims and the second plays.

import type { BoardView } from "../../foundation/core/protocol";
import { isLined } from "./large-board";

/** One tap plays if the window's shorter side has this many pixels for each cell. */
const MIN_PIXELS_PER_CELL = 40;
/** In Ultimate, aiming also shows where a cell sends the opponent, so every phone aims first. */
const MIN_PIXELS_IN_SMALL_BOARDS = 60;

let decided: { board: string; aimsFirst: boolean } | undefined;

/**
 * Whether a finger's first tap on this board only aims. It is decided once for a board, so that
 * turning the device or a change of layout does not change the rule in mid-game.
 */
export function aimsFirst({ name, width, height, smallBoards }: BoardView): boolean {
  if (decided?.board !== name) {
    const pixels = Math.min(innerWidth, innerHeight) / Math.max(width, height);
    const least = smallBoards ? MIN_PIXELS_IN_SMALL_BOARDS : MIN_PIXELS_PER_CELL;
    decided = { board: name, aimsFirst: pixels < least };
  }
  return decided.aimsFirst;
}

export function canZoom(board: BoardView): boolean {
  return isLined(board) && aimsFirst(board);
}
