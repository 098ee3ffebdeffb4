// A review in words. On 3x3 the board shows no cell's name, so the status line names none.

import { hintSentence } from "../../components/status/hint-sentence";
import { isWonOnBoards } from "../../foundation/core/board-view";
import type {
  AnalysedLine,
  Hint,
  Review,
  ReviewedMove,
} from "../../foundation/core/engine-protocol";
import type { Mark } from "../../foundation/core/protocol";
import { analysisWords, reviewWords } from "../../state/i18n/coach-screen-words";
import { coachWords, otherGameWords } from "../../state/i18n/deferred-words";
import { words } from "../../state/i18n/words";
import type { ReviewRoute } from "../../state/navigation/routes";
import { otherSeat, ownerOf, type Players, type Side } from "../../state/players/players";
import type { Disproof } from "./use-review";
import type { Walk } from "./use-walk";

interface Scene {
  route: ReviewRoute;
  walk: Walk;
  review: Review | undefined;
  players: Players<Side>;
  /** The review's better move for this step, unless the analysis has overruled it. */
  better: Hint | undefined;
  /** Why the move of this step, which the review doubted, was no mistake. */
  disproof: Disproof | undefined;
}

/** What the status line says. */
export function sentenceOf(scene: Scene): string {
  const { route, walk, review, players } = scene;
  const text = analysisWords.value;
  const { winner, over, toMove } = walk.drawing;
  const nameOf = (mark: Mark): string | null => ownerOf(mark, players).nameInSentence;
  const result = walk.tried?.result;
  const cause =
    winner && isWonOnBoards(walk.drawing.board) ? `${otherGameWords.value.moreBoards} ` : "";
  if (result?.winner) return cause + text.provedWin(nameOf(result.winner));
  if (result) return result.isProved ? text.provedDraw : text.likelyLine;
  if (walk.tried || walk.moves.length === 0) {
    if (over)
      return winner ? cause + words.value.status.won(nameOf(winner)) : words.value.status.drawn;
    return walk.tried ? text.turn(nameOf(toMove)) : text.empty;
  }
  if (!review) return coachWords.value.looking;
  if (review.maxMoves !== undefined) return reviewWords.value.tooLong(review.maxMoves);
  const move = review.moves[walk.step - 1];
  if (move) return sentenceAbout(move, review, scene);
  return route.record?.setUp ? text.setUpStart : reviewWords.value.start;
}

function sentenceAbout(move: ReviewedMove, { summary }: Review, scene: Scene): string {
  const { route, walk, players } = scene;
  const text = reviewWords.value;
  const name = ownerOf(move.mark, players).nameInSentence;
  if (walk.drawing.board.losses) return text.madeRow(name);
  if (scene.disproof) return analysisWords.value.disproofs[scene.disproof];
  if (walk.step === walk.moves.length && (summary === "clean" || summary === "none-found")) {
    return text.summaries[summary];
  }
  // Only in our own games does a pass mean that the time ran out.
  const passed = (route.record ? analysisWords.value : text).passed(name);
  if (!move.remark) return move.cell === "pass" ? passed : text.played(name);

  const { lostFromSetUp, noWayOut } = analysisWords.value;
  const afterSetUp = { hastened: lostFromSetUp, "lost-anyway": noWayOut };
  const remark = { ...text.remarks, ...(route.record?.setUp && afterSetUp) }[move.remark](name);
  const verdict = move.estimate ? text.estimate(remark) : remark;
  // A pass cannot be seen on the board, so the sentence mentions it.
  return move.cell === "pass" ? `${passed} ${verdict}` : verdict;
}

/** The last move and any better one, by their cells, for a screen reader. */
export function announcementOf({ walk, players, better }: Scene): string {
  const { mistake, played, drawing } = walk;
  const cell = mistake?.cell ?? played.at(-1);
  if (!cell) return "";
  const { nameInSentence: name, face } = mistake
    ? ownerOf(mistake.mark, players)
    : players[otherSeat(ownerOf(drawing.toMove, players).seat)];
  const moved =
    cell === "pass" ? analysisWords.value.passed(name) : words.value.announcement.moved(name, cell);
  if (!better) return moved;
  // A hint's reason speaks to the mover, and calls the listener "they".
  if (face === "roboto") return `${moved} ${words.value.announcement.hint(better.cell)}`;
  return `${moved} ${better.cell}: ${hintSentence(better)}`;
}

/** A line's proof, or else its chance. */
export function verdictOf({ value, chance, marks, shortest = false }: AnalysedLine): string {
  const text = analysisWords.value;
  if (value === "unknown") return text.chance(Math.round(chance * 100));
  if (value === "draw") return text.draws;
  return (value === "win" ? text.wins : text.loses)(marks, shortest);
}
