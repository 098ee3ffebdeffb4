import type { Review } from "../../foundation/core/engine-protocol";
import { movesOf } from "../../foundation/core/notation";
import type { Mark, Milliseconds } from "../../foundation/core/protocol";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import type { ReviewRoute } from "../../state/navigation/routes";

/** For the proofs. The graph takes about as long again. */
const THINKING_TIME: Milliseconds = 1200;

/** So that Back from another try shows the review at once. */
let latest: { asked: string; review: Review } | undefined;

/** Undefined until it arrives, and for a game with no moves. */
export function useReview(route: ReviewRoute, player: Mark | undefined): Review | undefined {
  const { position, record: { setUp = 0 } = {} } = route;
  const question = { position, setUp, time: THINKING_TIME, graph: true, ...(player && { player }) };
  const asked = JSON.stringify(question);
  const isNeeded = latest?.asked !== asked && movesOf(position).length > setUp;
  const review = useEngineAnswer("review", isNeeded ? question : null);
  if (review) latest = { asked, review };
  return latest?.asked === asked ? latest.review : undefined;
}
