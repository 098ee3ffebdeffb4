import type { Milliseconds } from "../../foundation/core/protocol";

const MIN_DELAY: Milliseconds = 400;
const MAX_DELAY: Milliseconds = 8000;
/** Shorter, because a move clock resumes with the server, so the wait costs the player time. */
const MAX_DELAY_ON_THE_CLOCK: Milliseconds = 1500;

/** Exponential backoff. The jitter keeps a whole class from reconnecting at the same moment. */
export function backoff(failures: number, isOnTheClock = false): Milliseconds {
  const longest = isOnTheClock ? MAX_DELAY_ON_THE_CLOCK : MAX_DELAY;
  return Math.min(MIN_DELAY * 2 ** failures, longest) * (0.5 + Math.random() / 2);
}
