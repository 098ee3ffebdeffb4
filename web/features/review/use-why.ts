// "Why?" plays out what a mistake allowed, or the win that it missed, one move after another.

import { useEffect, useState } from "preact/hooks";
import { drawingOf } from "../../foundation/core/core";
import type { Review } from "../../foundation/core/engine-protocol";
import { withMoves } from "../../foundation/core/notation";
import type { Drawing, Milliseconds } from "../../foundation/core/protocol";
import { type LiveAnalysis, useAnalysis } from "../../state/engine/use-analysis";
import type { LineResult, ReviewPlace } from "../../state/navigation/routes";
import { stepInTry, withTry } from "./tries";
import type { Walk } from "./use-walk";

const MOVE_PAUSE: Milliseconds = 800;
/** A long line is played faster, to take about this long. */
const LONGEST_SHOW: Milliseconds = 9000;
/** How long to look for a shorter win, or for any proof where the review had none. */
const LOOKING_TIME: Milliseconds = 700;
/** The later moves of an estimate mean little. */
const MAX_ESTIMATED_MOVES = 6;

/** The place that this hook has set. Any other means that the player has taken over. */
type Progress = Pick<ReviewPlace, "tried"> & { phase: "looking" | "playing" };

export interface Why {
  /** Undefined unless the step's move has a remark. */
  show: (() => void) | undefined;
  phase: Progress["phase"] | undefined;
}

export function useWhy(walk: Walk, review: Review | undefined): Why {
  const { place, step, tried, drawing } = walk;
  const [progress, setProgress] = useState<Progress>();
  const phase = tried && progress?.tried === place.tried ? progress?.phase : undefined;
  const go = (next: ReviewPlace, nextPhase: Progress["phase"]): void => {
    walk.goTo(next);
    setProgress({ tried: next.tried, phase: nextPhase });
  };

  const move = review?.moves[step - 1];
  const isProved = move?.before === "win" || move?.after === "loss";
  const live = useAnalysis(
    phase === "looking" && !drawing.over ? drawing.position : null,
    1,
    false,
  );
  useEffect(() => {
    const found = phase === "looking" && lineToShow(drawing, live, isProved);
    if (!found || !tried) return;
    const line = {
      from: tried.from,
      moves: [...tried.moves, ...found.moves],
      result: found.result,
    };
    go(withTry(place, line, 1), "playing");
  }, [phase, live.spent]);

  useEffect(() => {
    if (phase !== "playing") return undefined;
    const next = stepInTry(place, 1);
    if (next === place) return setProgress(undefined);
    const length = place.tries?.at(-1)?.moves.length ?? 1;
    const pause = Math.min(MOVE_PAUSE, LONGEST_SHOW / length);
    const timer = setTimeout(() => go(next, "playing"), pause);
    return () => clearTimeout(timer);
  }, [phase, place.tried]);

  const first = !tried && review?.showsWhy[step - 1];
  return {
    phase,
    show: first
      ? () => go(withTry(place, { from: step - 1, moves: [first] }), "looking")
      : undefined,
  };
}

/** The best play from `drawing`, once it is worth showing. */
function lineToShow(
  drawing: Drawing,
  { analysis, spent, isRunning }: LiveAnalysis,
  isProofExpected: boolean,
): { moves: string[]; result: LineResult } | undefined {
  if (drawing.over) return { moves: [], result: { winner: drawing.winner, isProved: true } };
  const line = analysis?.lines[0];
  if (!line || (isRunning && spent < LOOKING_TIME && !line.shortest)) return undefined;

  const { winner } = drawingOf(withMoves(drawing.position, line.moves));
  const isPlayedOut = line.value === "draw" || (line.value !== "unknown" && winner !== null);
  if (isPlayedOut) return { moves: line.moves, result: { winner, isProved: true } };
  if (isRunning && (isProofExpected || line.value !== "unknown")) return undefined;
  const moves = line.moves.slice(0, MAX_ESTIMATED_MOVES);
  return { moves, result: { winner: null, isProved: false } };
}
