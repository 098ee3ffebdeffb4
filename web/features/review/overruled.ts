// The analysis of one position looks deeper than the review of a whole game, so it comes first.

import { useState } from "preact/hooks";
import type { AnalysedLine, Review, ReviewedMove } from "../../foundation/core/engine-protocol";
import type { Walk } from "./use-walk";

/** The review could only guess at `mistake`, and `lines` prove that it was none. This says why. */
export function whyNoMistake(
  mistake: ReviewedMove,
  lines: AnalysedLine[],
): "lostEarlier" | "stillWins" | undefined {
  if (mistake.before === "unknown" && lines[0]?.value === "loss") return "lostEarlier";
  const played = lines.find(({ moves }) => moves[0] === mistake.cell);
  return mistake.estimate && played?.value === "win" ? "stillWins" : undefined;
}

/** `lines` do not bear out the review's better move. */
export function isOverruled(mistake: ReviewedMove, lines: AnalysedLine[]): boolean {
  const [best] = lines;
  if (!best) return false;
  if (whyNoMistake(mistake, lines)) return true;
  const own = lines.find(({ moves }) => moves[0] === mistake.hint?.cell);
  if (best.value === "win") return own?.value !== "win" || own.marks !== best.marks;
  return mistake.hint?.value === "unknown" && own !== best;
}

/** The review without the remarks that the analysis has disproved so far. */
export function useUpheldReview(
  review: Review | undefined,
  { mistake, step }: Walk,
  lines: AnalysedLine[],
): Review | undefined {
  const [disproved] = useState(() => new Set<number>());
  if (mistake && whyNoMistake(mistake, lines)) disproved.add(step - 1);
  if (!review) return undefined;
  const moves = review.moves.map((move, index) => {
    const { cell, mark, before, after } = move;
    return disproved.has(index) ? { cell, mark, before, after } : move;
  });
  return { ...review, moves };
}
