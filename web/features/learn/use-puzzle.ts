import { useLayoutEffect, useState } from "preact/hooks";
import type { Attempt, Frame, Lesson, Puzzle } from "../../foundation/core/coach-protocol";
import type { CellName, Milliseconds } from "../../foundation/core/protocol";
import { useAnswer } from "../../state/engine/use-engine-answer";
import { playSound } from "../../state/sound/audio";

/** Slow enough for a child to follow each move of the story. */
const FRAME_TIME: Milliseconds = 900;

export interface PuzzleState {
  /** The question on the board. Absent until the engine has made it. */
  puzzle: Puzzle | undefined;
  /** It follows from an earlier answer, so its last move is news. */
  isFollowUp: boolean;
  /** What to show in its place, once it has been answered. */
  frame: Frame | undefined;
  /** Set when the story of an answer has been told to its end. */
  verdict: Attempt["verdict"] | undefined;
  /** Absent while the board takes no answer. */
  answer: ((cell: CellName) => void) | undefined;
  /** Asks the same question again, after a wrong answer. */
  retry(): void;
}

/** One puzzle from its question to its verdict. A new seed needs a new instance of the hook. */
export function usePuzzle(lesson: Lesson, seed: number): PuzzleState {
  const first = useAnswer("puzzle", { lesson, seed });
  const [followUp, setFollowUp] = useState<Puzzle>();
  const puzzle = followUp ?? first;

  const [cell, setCell] = useState<CellName>();
  const question = puzzle && cell ? { lesson, position: puzzle.position, cell, seed } : null;
  const attempt = useAnswer("attempt", question);
  const [told, setTold] = useState(0);
  const isTold = attempt !== undefined && told >= attempt.frames.length - 1;

  const ask = (next: Puzzle | undefined): void => {
    setFollowUp(next);
    setCell(undefined);
    setTold(0);
  };

  useLayoutEffect(() => {
    if (!attempt) return undefined;
    if (isTold && !attempt.next) {
      playSound(attempt.verdict === "right" ? "win" : "loss");
      return undefined;
    }
    playSound("move");
    if (isTold) {
      ask(attempt.next ?? undefined);
      return undefined;
    }
    const timer = setTimeout(() => setTold(told + 1), FRAME_TIME);
    return () => clearTimeout(timer);
  }, [attempt, told, isTold]);

  return {
    puzzle,
    isFollowUp: followUp !== undefined,
    frame: attempt?.frames[told],
    verdict: isTold && !attempt.next ? attempt.verdict : undefined,
    answer: puzzle && !cell ? setCell : undefined,
    retry: () => ask(followUp),
  };
}
