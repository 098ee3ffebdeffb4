import { useLayoutEffect, useState } from "preact/hooks";
import type { Attempt, Frame, Lesson, Puzzle } from "../../foundation/core/engine-protocol";
import type { CellName, Milliseconds } from "../../foundation/core/protocol";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { playSound } from "../../state/sound/audio";

/** How long each move of an answer's playback is shown. It is slow enough for a child to follow. */
const FRAME_TIME: Milliseconds = 900;

export interface PuzzleState {
  /** The question on the board. Absent until the engine has made it. */
  puzzle: Puzzle | undefined;
  /** The puzzle continues from an earlier answer, so its last move should be highlighted. */
  isFollowUp: boolean;
  /** The current frame of the answer's playback, shown instead of the puzzle. */
  frame: Frame | undefined;
  /** Set once the answer's playback has ended. */
  verdict: Attempt["verdict"] | undefined;
  /** Absent while the board takes no answer. */
  answer: ((cell: CellName) => void) | undefined;
  /** Asks the same question again, after a wrong answer. */
  retry(): void;
}

/** One puzzle from its question to its verdict. A new seed needs a new instance of the hook. */
export function usePuzzle(lesson: Lesson, seed: number): PuzzleState {
  const first = useEngineAnswer("puzzle", { lesson, seed });
  const [followUp, setFollowUp] = useState<Puzzle>();
  const puzzle = followUp ?? first;

  const [cell, setCell] = useState<CellName>();
  const question = puzzle && cell ? { lesson, position: puzzle.position, cell, seed } : null;
  const attempt = useEngineAnswer("attempt", question);
  const [frameIndex, setFrameIndex] = useState(0);
  const isLastFrame = attempt !== undefined && frameIndex >= attempt.frames.length - 1;

  const ask = (next: Puzzle | undefined): void => {
    setFollowUp(next);
    setCell(undefined);
    setFrameIndex(0);
  };

  useLayoutEffect(() => {
    if (!attempt) return undefined;
    if (isLastFrame && !attempt.next) {
      playSound(attempt.verdict === "right" ? "win" : "loss");
      return undefined;
    }
    playSound("move");
    if (isLastFrame) {
      ask(attempt.next ?? undefined);
      return undefined;
    }
    const timer = setTimeout(() => setFrameIndex(frameIndex + 1), FRAME_TIME);
    return () => clearTimeout(timer);
  }, [attempt, frameIndex, isLastFrame]);

  return {
    puzzle,
    isFollowUp: followUp !== undefined,
    frame: attempt?.frames[frameIndex],
    verdict: isLastFrame && !attempt.next ? attempt.verdict : undefined,
    answer: puzzle && !cell ? setCell : undefined,
    retry: () => ask(followUp),
  };
}
