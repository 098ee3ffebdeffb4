import { useState } from "preact/hooks";
import type { Review } from "../../foundation/core/engine-protocol";
import { movesOf } from "../../foundation/core/notation";
import type { Mark, Milliseconds } from "../../foundation/core/protocol";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import type { ReviewRoute } from "../../state/navigation/routes";
import type { Disproof } from "./overruled";

/** For the proofs. The graph takes about as long again. */
const THINKING_TIME: Milliseconds = 1200;

/** By the number of the move that was doubted. */
export type Disproofs = ReadonlyMap<number, Disproof>;

export interface LiveReview {
  /** Undefined until it arrives, and for a game with no moves. */
  review: Review | undefined;
  disproofs: Disproofs;
  /** Has the game reviewed again, with what the analysis has proved of this move. */
  disprove(step: number, why: Disproof): void;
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
    moves: why === "stillWins" ? step : step - 1,
  }));
  const isNeeded = kept?.disproofs !== disproofs && movesOf(position).length > setUp;
  const answer = useEngineAnswer("review", isNeeded ? { ...question, lost } : null);
  if (answer) latest = { game, disproofs, review: answer };
  return {
    review: answer ?? kept?.review,
    disproofs,
    disprove(step, why) {
      if (!disproofs.has(step)) setDisproofs(new Map(disproofs).set(step, why));
    },
  };
}
