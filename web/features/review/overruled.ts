// The analysis of one position looks deeper than the review of a whole game, so it comes first.

import type { AnalysedLine, ReviewedMove } from "../../foundation/core/engine-protocol";

export type Disproof = "lostEarlier" | "stillWins";

/** The review could only guess at `mistake`, and `lines` prove that it was none. This says why. */
export function whyNoMistake(mistake: ReviewedMove, lines: AnalysedLine[]): Disproof | undefined {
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
