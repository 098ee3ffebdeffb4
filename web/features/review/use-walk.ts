// A walk through a game and the lines tried from it: what is on the board, and how to move on.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { drawingOf } from "../../foundation/core/core";
import type { Review, ReviewedMove } from "../../foundation/core/engine-protocol";
import { afterFirst, movesOf, withMoves } from "../../foundation/core/notation";
import type { Drawing } from "../../foundation/core/protocol";
import { lastAnalysis } from "../../state/navigation/last-analysis";
import { navigate, replaceHistoryEntry } from "../../state/navigation/navigation";
import type { ReviewPlace, ReviewRoute, Route, TriedLine } from "../../state/navigation/routes";
import { useKeptInHistory } from "../../state/navigation/use-kept-in-history";
import { shownTry, stepInTry, withTry } from "./tries";

export interface Walk {
  /** The game's moves after its set-up. */
  moves: string[];
  /** The position after `count` of them. */
  positionAt(count: number): string;
  place: ReviewPlace;
  /** How many of the game's moves are shown, or were before the try on the board. */
  step: number;
  tried: TriedLine | undefined;
  /** The move of this step, if it is shown with a better one. */
  mistake: ReviewedMove | undefined;
  /** The moves on the board, after the set-up. A mistake is not among them. */
  played: string[];
  /** The position after `played`, in which the next move is tried. */
  drawing: Drawing;

  goTo(place: ReviewPlace): void;
  showStep(step: number): void;
  /** Undefined at either end. */
  back: (() => void) | undefined;
  forward: (() => void) | undefined;
  /** Plays the first of `moves`, and leaves the others to be stepped through. */
  tryMoves(moves: string[]): void;
  /** Opens another screen, and keeps this place for Back. */
  leaveFor(route: Route): void;
}

export function useWalk(route: ReviewRoute, review: Review | undefined): Walk {
  const setUp = route.record?.setUp ?? 0;
  const moves = useMemo(() => movesOf(route.position).slice(setUp), [route.position, setUp]);
  const positionAt = (count: number): string => afterFirst(route.position, setUp + count);

  const [chosen, goTo] = useState<ReviewPlace>();
  const kept = useMemo(() => ({ ...route, ...chosen }), [route, chosen]);
  useKeptInHistory(kept);
  useLayoutEffect(() => {
    if (moves.length > 0 || route.source) return;
    lastAnalysis.value = kept.tries?.length || setUp > 0 ? kept : undefined;
  }, [kept]);

  // Until the player chooses, the review stands at the move with the flag.
  const given = chosen ?? route;
  const wanted = given.step ?? (review && flaggedMove(review)) ?? review?.turned ?? moves.length;
  const step = Math.min(wanted, moves.length);
  const place: ReviewPlace = { step, tries: given.tries, tried: given.tried };
  const tried = shownTry(place);
  const reviewed = review?.moves[step - 1];
  const mistake = !tried && reviewed?.hint ? reviewed : undefined;
  const from = tried?.from ?? (mistake ? step - 1 : step);
  const position = withMoves(positionAt(from), tried?.moves ?? []);
  const drawing = useMemo(() => drawingOf(position), [position]);

  const showStep = (count: number): void => goTo({ ...place, step: count, tried: undefined });
  const stepBy = (by: 1 | -1): (() => void) | undefined => {
    if (!tried) return moves[by > 0 ? step : step - 1] ? () => showStep(step + by) : undefined;
    const next = stepInTry(place, by);
    return next === place ? undefined : () => goTo(next);
  };
  return {
    moves,
    positionAt,
    place,
    step,
    tried,
    mistake,
    played: [...moves.slice(0, from), ...(tried?.moves ?? [])],
    drawing,
    goTo,
    showStep,
    back: stepBy(-1),
    forward: stepBy(1),
    tryMoves(added) {
      const isGamesOwn = !tried && !mistake && added.length === 1 && added[0] === moves[step];
      const before = tried?.moves ?? [];
      if (isGamesOwn) showStep(step + 1);
      else goTo(withTry(place, { from, moves: [...before, ...added] }, before.length + 1));
    },
    leaveFor(next) {
      replaceHistoryEntry({ ...route, ...place });
      navigate(next);
    },
  };
}

/** The number of the move that there is most to learn from. */
export function flaggedMove({ costliest, decisive }: Review): number | undefined {
  return costliest ?? decisive?.move;
}
