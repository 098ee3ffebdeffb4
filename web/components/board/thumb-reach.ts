import type { BoardView } from "../../foundation/core/protocol";
import { aimsFirst } from "./aiming";
import { isInPlay } from "./small-boards";

/** How far, in cells, a thumb may land from the middle of the cell that it means. */
const THUMB_REACH = 0.95;

/** A thumb just outside Ultimate's board in play means the nearest cell inside. */
export function cellMeantByThumb(
  { clientX, clientY, pointerType, currentTarget }: PointerEvent,
  board: BoardView,
  touched: number | undefined,
): number | undefined {
  const mayReach = board.smallBoards && pointerType === "touch" && aimsFirst(board);
  if (!mayReach || !(currentTarget instanceof Element)) return undefined;
  if (touched !== undefined && isInPlay(board, touched)) return undefined;

  const { left, top, width } = currentTarget.getBoundingClientRect();
  const size = width / board.width;
  const [x, y] = [(clientX - left) / size - 0.5, (clientY - top) / size - 0.5];
  const distance = (at: number): number =>
    Math.hypot((at % board.width) - x, Math.floor(at / board.width) - y);
  const near = [...board.cells.keys()].filter(
    (at) => board.cells[at]?.playable && distance(at) < THUMB_REACH,
  );
  return near.sort((a, b) => distance(a) - distance(b))[0];
}
