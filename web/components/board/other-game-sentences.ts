import { isWonOnBoards } from "../../foundation/core/board-view";
import type { Variant, View } from "../../foundation/core/protocol";
import { otherGameWords } from "../../state/i18n/deferred-words";
import { words } from "../../state/i18n/words";

export function describeGame(game: Exclude<Variant, "standard">): string {
  return `${words.value.games.names[game]}. ${otherGameWords.value.rules[game]}`;
}

/** Only where the board does not make it plain. */
export function causeOfEnd({ status, board, resigned }: View): string | undefined {
  const text = otherGameWords.value;
  if (status.code === "drawn" && board.variant === "vanishing") return text.moveLimit;
  if (status.code !== "won" || resigned) return undefined;
  if (board.losses) return text.madeRow;
  return isWonOnBoards(board) ? text.moreBoards : undefined;
}
