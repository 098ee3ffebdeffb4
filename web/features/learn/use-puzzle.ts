import { useLayoutEffect, useState } from "preact/hooks";
import type { Attempt, Frame, Lesson, Puzzle } from "../../foundation/core/engine-protocol";
import type { CellName, Milliseconds } from "../../foundation/core/protocol";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { playSound } from "../../state/sound/play-sound";
import type { Run } from "./saved-puzzles";

/** How long each move of an answer's playback is shown. It is slow enough for a child to follow. */
const FRAME_TIME: Milliseconds = 900;

const VERDICT_SOUNDS = { right: "win", misses: "loss", loses: "loss" } as const;

export interface PuzzleState {
  /** The question on the board. Absent until the engine has made it. */
  puzzle: Puzzle | undefined;
  /** The puzzle continues from an earlier answer, so its last move should be highlighted. */
  isFollowUp: boolean;
  /** The current frame of the answer's playback, shown instead of the puzzle. */
  frame: Frame | undefined;
  /** Set once the answer's playback has ended. */
  verdict: Attempt["verdict"] | undefined;
  /** The answer that is being played back. */
  answered: CellName | undefined;
  /** The wrong answers that this question has had. */
  tried: CellName[];
  /** Absent while the board takes no answer. */
  answer: ((cell: CellName) => void) | undefined;
  /** Asks the same question again, after a wrong answer. */
  retry(): void;
}

/** The run's current puzzle, from its question to its verdict. Each needs its own instance. */
export function usePuzzle(
  lesson: Lesson,
  first: Puzzle | undefined,
  run: Run,
  onFollowUp: (followUp: Run["followUp"]) => void,
): PuzzleState {
  const { seed } = run;
  // Another version of the engine may make another puzzle from a stored seed.
  const followUp = run.followUp?.from === first?.position ? run.followUp?.puzzle : undefined;
  const puzzle = followUp ?? first;

  const [cell, setCell] = useState<CellName>();
  const question = puzzle && cell ? { lesson, position: puzzle.position, cell, seed } : null;
  const attempt = useEngineAnswer("attempt", question);
  const [tried, setTried] = useState<CellName[]>([]);
  const [frameIndex, setFrameIndex] = useState(0);
  const isLastFrame = attempt !== undefined && frameIndex >= attempt.frames.length - 1;

  const askAgain = (): void => {
    setCell(undefined);
    setFrameIndex(0);
  };

  useLayoutEffect(() => {
    if (!attempt) return undefined;
    if (isLastFrame && !attempt.next) {
      playSound(VERDICT_SOUNDS[attempt.verdict]);
      return undefined;
    }
    playSound("move");
    if (isLastFrame && first && attempt.next) {
      onFollowUp({ from: first.position, puzzle: attempt.next });
      setTried([]);
      askAgain();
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
    answered: cell,
    tried,
    answer: puzzle && !cell ? setCell : undefined,
    retry: () => {
      if (cell) setTried([...tried, cell]);
      askAgain();
    },
  };
}
