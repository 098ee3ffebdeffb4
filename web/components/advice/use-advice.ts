import { useState } from "preact/hooks";
import type { Hint } from "../../foundation/core/engine-protocol";
import type { Milliseconds, View } from "../../foundation/core/protocol";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { preferences } from "../../state/preferences/preferences";
import { type Annotations, hintAnnotations } from "../board/annotations";

const THINKING_TIME: Milliseconds = 1000;

export interface Advice {
  /** The turn that it is about. */
  turnId: number;
  annotations: Annotations;
  /** A hint has been asked for, so the status line speaks of it instead of whose turn it is. */
  isAsked: boolean;
  hint: Hint | undefined;
  /** Absent when there is nothing to advise on. */
  askForHint: (() => void) | undefined;
}

/**
 * The hint and the outcomes for a turn. It is given only the view, so it cannot change the match.
 */
export function useAdvice({ position, turnId, board }: View): Advice {
  const [hintedTurn, setHintedTurn] = useState<number>();
  const mayMove = board.cells.some(({ playable }) => playable);
  const question = mayMove ? { position, time: THINKING_TIME } : null;
  const isAsked = mayMove && hintedTurn === turnId;

  // Outcomes come with their own hint, so that the hand never contradicts the marks.
  const showsOutcomes = preferences.value.outcomes;
  const withOutcomes = useEngineAnswer("outcomes", showsOutcomes ? question : null);
  const alone = useEngineAnswer("hint", isAsked && !showsOutcomes ? question : null);
  const hint = isAsked ? (withOutcomes?.hint ?? alone) : undefined;
  return {
    turnId,
    annotations: { outcomes: withOutcomes?.outcomes, ...(hint && hintDrawing(hint)) },
    isAsked,
    hint,
    askForHint: mayMove ? () => setHintedTurn(turnId) : undefined,
  };
}

/** The advice if it is for this turn, and otherwise empty advice. */
export function adviceIfCurrent(advice: Advice, { turnId }: View): Advice {
  if (advice.turnId === turnId) return advice;
  return { turnId, annotations: {}, isAsked: false, hint: undefined, askForHint: undefined };
}

/** What goes with `hintSentence` on the board. */
export function hintDrawing({ cell, drawing }: Hint): Annotations {
  return hintAnnotations({ cell, rows: drawing });
}
