import type { Milliseconds } from "../../foundation/core/protocol";

const SHORTEST: Milliseconds = 400;
const LONGEST: Milliseconds = 8000;
/** A move clock resumes when the server does, so the wait is taken from the player's time. */
const LONGEST_ON_THE_CLOCK: Milliseconds = 1500;

/** The wait after so many failures in a row. It varies, so that a class does not return as one. */
export function backoff(failures: number, isOnTheClock = false): Milliseconds {
  const longest = isOnTheClock ? LONGEST_ON_THE_CLOCK : LONGEST;
  return Math.min(SHORTEST * 2 ** failures, longest) * (0.5 + Math.random() / 2);
}
