// The analysis of one position looks deeper than the review of a whole game, so its proofs come first.

import type { AnalysedLine, ReviewedMove } from "../../foundation/core/engine-protocol";

/** The review could only guess at `mistake`, and `lines` prove that every move lost there. */
export function wasLostAlready(mistake: ReviewedMove, lines: AnalysedLine[]): boolean {
  return mistake.before === "unknown" && lines[0]?.value === "loss";
}

/** `lines` prove that the review's better move loses, or that another move is better still. */
export function isOverruled(mistake: ReviewedMove, lines: AnalysedLine[]): boolean {
  const [best] = lines;
  if (!best || best.value === "unknown") return false;
  const own = lines.find(({ moves }) => moves[0] === mistake.hint?.cell);
  return wasLostAlready(mistake, lines) || (best.value === "win" && own?.marks !== best.marks);
}
