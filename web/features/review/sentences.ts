// A review in words. The board shows no cell's name, so only a screen reader is given one.

import { hintSentence } from "../../components/advice/use-advice";
import type { Review, ReviewedMove } from "../../foundation/core/engine-protocol";
import type { BoardView } from "../../foundation/core/protocol";
import { reviewWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { ownerOf, type Players, type Side } from "../../state/players/players";

/** What to say while the first `step` moves are on the board. */
export function sentenceAt(
  review: Review,
  step: number,
  players: Players<Side>,
  board: BoardView,
): string {
  const text = reviewWords.value;
  const { moves, summary, maxMoves } = review;
  if (maxMoves !== undefined) return text.tooLong(maxMoves);
  const move = moves[step - 1];
  if (!move) return text.start;
  if (board.losses) return text.madeRow(ownerOf(move.mark, players).nameInSentence);
  if (step === moves.length && (summary === "clean" || summary === "none-found")) {
    return text.summaries[summary];
  }
  const name = ownerOf(move.mark, players).nameInSentence;
  if (!move.remark) return move.cell === "pass" ? text.passed(name) : text.played(name);
  const remark = text.remarks[move.remark](name);
  const verdict = move.estimate ? text.estimate(remark) : remark;
  // A pass cannot be seen on the board, so the sentence mentions it.
  return move.cell === "pass" ? `${text.passed(name)} ${verdict}` : verdict;
}

/** The move and any better one, by their cells. */
export function announcementAt({ cell, mark, hint }: ReviewedMove, players: Players<Side>): string {
  const name = ownerOf(mark, players).nameInSentence;
  const played =
    cell === "pass" ? reviewWords.value.passed(name) : words.value.announcement.moved(name, cell);
  return hint ? `${played} ${hint.cell}: ${hintSentence(hint)}` : played;
}
