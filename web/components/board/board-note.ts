// What the board has to say about a tap that did not play.

import { signal } from "@preact/signals";
import type { BoardView } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { boardExtras } from "./deferred";

/** Shown in place of the status. */
export const boardNote = signal<string | undefined>(undefined);

/** Why the player, whose turn it is, cannot play a cell that looks free. */
export function whyNotPlayable(board: BoardView, index: number): string | undefined {
  if (!board.cells.some(({ playable }) => playable)) return undefined;
  if (board.cells[index]?.name === board.vanishes) return words.value.board.stillTaken;
  return boardExtras.value?.whyResting(board, index);
}
