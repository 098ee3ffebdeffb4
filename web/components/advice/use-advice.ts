import { useState } from "preact/hooks";
import type { Hint } from "../../foundation/core/coach-protocol";
import type { Milliseconds, View } from "../../foundation/core/protocol";
import { useAnswer } from "../../state/engine/use-engine-answer";
import { words } from "../../state/i18n/words";
import { preferences } from "../../state/preferences/preferences";
import { type Notes, pointOut } from "../board/annotations";

const THINKING_TIME: Milliseconds = 1000;

export interface Advice {
  /** The turn that it is about. */
  turnId: number;
  notes: Notes;
  /** The hint in words, to stand in for whose turn it is. */
  sentence: string | undefined;
  /** Absent when there is nothing to advise on. */
  askForHint: (() => void) | undefined;
}

/** The hint and the outcomes for a turn. They only read the view, so they cannot touch the match. */
export function useAdvice({ position, turnId, board }: View): Advice {
  const [hintedTurn, setHintedTurn] = useState<number>();
  const mayMove = board.cells.some(({ playable }) => playable);
  const question = mayMove ? { position, time: THINKING_TIME } : null;
  const isAsked = mayMove && hintedTurn === turnId;

  const hint = useAnswer("hint", isAsked ? question : null);
  const outcomes = useAnswer("outcomes", preferences.value.outcomes ? question : null)?.outcomes;
  return {
    turnId,
    notes: { outcomes, ...(hint && pointOut(hint)) },
    sentence: hint ? hintSentence(hint) : isAsked ? words.value.coach.looking : undefined,
    askForHint: mayMove ? () => setHintedTurn(turnId) : undefined,
  };
}

/** No advice at all, if the match has moved on since it was given. */
export function whileCurrent(advice: Advice, { turnId }: View): Advice {
  if (advice.turnId === turnId) return advice;
  return { turnId, notes: {}, sentence: undefined, askForHint: undefined };
}

export function hintSentence({ reason, value }: Hint): string {
  const text = words.value.coach;
  // In a lost position no cell is good, and it would be untrue to call one so.
  return reason === "good" && value === "loss" ? text.resist : text.reasons[reason];
}
