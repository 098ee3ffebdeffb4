import { useLayoutEffect, useState } from "preact/hooks";
import type { Analysis, Doubt } from "../../foundation/core/engine-protocol";
import type { Milliseconds } from "../../foundation/core/protocol";
import { askEngine } from "./engine";

/** The engine is asked again and again for a moment, so that a new position waits no longer. */
const FIRST_SLICE: Milliseconds = 50;
const SLICE: Milliseconds = 100;
/** After this long it stops by itself, to spare the battery. */
const THINKING_TIME: Milliseconds = 8000;
const MAX_REMEMBERED = 500;

interface Progress {
  analysis: Analysis;
  spent: Milliseconds;
  allowed: Milliseconds;
}

/** By question, the oldest first. A position that is shown again has its lines at once. */
const remembered = new Map<string, Progress>();

export interface LiveAnalysis {
  analysis: Analysis | undefined;
  /** How long the engine has worked on it. */
  spent: Milliseconds;
  isRunning: boolean;
  /** Set if it has stopped where more time could tell more. */
  goDeeper: (() => void) | undefined;
}

/**
 * The best `lines` moves of an unfinished position, deeper each moment until they are proved or the
 * time is up. Null asks nothing. With a `doubt`, the analysis also rules on it.
 */
export function useAnalysis(
  position: string | null,
  lines: number,
  isPaused: boolean,
  doubt?: Doubt,
): LiveAnalysis {
  const key = JSON.stringify([position, lines, doubt]);
  const [, redraw] = useState<Progress>();
  const progress = remembered.get(key);
  const isFinished = progress !== undefined && hasFinished(progress);
  const isRunning = position !== null && !isFinished;

  useLayoutEffect(() => {
    if (!isRunning || isPaused) return undefined;
    const ask = (time: Milliseconds): (() => void) =>
      askEngine("analyse", { position, lines, time, ...(doubt && { doubt }) }, (analysis) => {
        const next = remember(key, analysis, time);
        if (!hasFinished(next)) cancel = ask(SLICE);
        redraw(next);
      });
    let cancel = ask(FIRST_SLICE);
    return () => cancel();
  }, [key, isRunning, isPaused]);

  const goDeeper = (): void => {
    if (!progress) return;
    const longer = { ...progress, allowed: progress.allowed * 3 };
    remembered.set(key, longer);
    redraw(longer);
  };
  return {
    analysis: progress?.analysis,
    spent: progress?.spent ?? 0,
    isRunning,
    goDeeper: isFinished && !progress.analysis.done ? goDeeper : undefined,
  };
}

function hasFinished({ analysis, spent, allowed }: Progress): boolean {
  return analysis.done === true || spent >= allowed;
}

function remember(key: string, found: Analysis, time: Milliseconds): Progress {
  const before = remembered.get(key);
  // After another position the engine starts this one afresh, and soon catches up from its tables.
  const isBehind = before !== undefined && !found.done && isShallower(found, before.analysis);
  const progress = {
    analysis: isBehind ? before.analysis : found,
    spent: (before?.spent ?? 0) + time,
    allowed: before?.allowed ?? THINKING_TIME,
  };
  remembered.delete(key);
  remembered.set(key, progress);
  const [oldest] = remembered.keys();
  if (remembered.size > MAX_REMEMBERED && oldest) remembered.delete(oldest);
  return progress;
}

function isShallower(found: Analysis, known: Analysis): boolean {
  const proofsIn = ({ lines }: Analysis): number =>
    lines.filter(({ value }) => value !== "unknown").length;
  return (
    found.nodes < known.nodes && found.depth < known.depth && proofsIn(found) <= proofsIn(known)
  );
}
