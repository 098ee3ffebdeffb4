import { useState } from "preact/hooks";
import type { Doubt, Review, ReviewedMove, Ruling } from "../../foundation/core/engine-protocol";
import { movesOf } from "../../foundation/core/notation";
import type { Mark, Milliseconds } from "../../foundation/core/protocol";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import type { ReviewRoute } from "../../state/navigation/routes";

/** For the proofs. The graph takes about as long again. */
const THINKING_TIME: Milliseconds = 1200;

/** Why a move that the review doubted was no mistake. */
export type Disproof = Extract<Ruling, "lost-earlier" | "still-wins">;

/** By the number of the move that was doubted. */
export type Disproofs = ReadonlyMap<number, Disproof>;

export interface LiveReview {
  /** Undefined until it arrives, and for a game with no moves. */
  review: Review | undefined;
  disproofs: Disproofs;
  /** Has the game reviewed again, if the analysis has proved that this move was no mistake. */
  heed(step: number, ruling: Ruling | undefined): void;
}

/** So that Back from another try shows the review at once. */
let latest: { game: string; disproofs: Disproofs; review: Review } | undefined;

export function useReview(route: ReviewRoute, player: Mark | undefined): LiveReview {
  const { position, record: { setUp = 0 } = {} } = route;
  const question = { position, setUp, time: THINKING_TIME, graph: true, ...(player && { player }) };
  const game = JSON.stringify(question);
  const kept = latest?.game === game ? latest : undefined;
  const [disproofs, setDisproofs] = useState<Disproofs>(kept?.disproofs ?? new Map());

  const lost = [...disproofs].map(([step, why]) => ({
    moves: why === "still-wins" ? step : step - 1,
  }));
  const isNeeded = kept?.disproofs !== disproofs && movesOf(position).length > setUp;
  const answer = useEngineAnswer("review", isNeeded ? { ...question, lost } : null);
  if (answer) latest = { game, disproofs, review: answer };
  return {
    review: answer ?? kept?.review,
    disproofs,
    heed(step, ruling) {
      const isDisproof = ruling === "lost-earlier" || ruling === "still-wins";
      if (isDisproof && !disproofs.has(step)) setDisproofs(new Map(disproofs).set(step, ruling));
    },
  };
}

/** For the analysis to rule on. */
export function doubtOf({ cell, before, estimate = false, hint }: ReviewedMove): Doubt | undefined {
  const played = cell !== "pass" && { played: cell };
  return hint && { ...played, before, estimate, better: hint.cell, betterValue: hint.value };
}
