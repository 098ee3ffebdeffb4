import type { Milliseconds } from "../core/protocol";

const SHORTEST: Milliseconds = 400;
const LONGEST: Milliseconds = 8000;

/** The wait after so many failures in a row. It varies, so that a class does not return as one. */
export function backoff(failures: number): Milliseconds {
  return Math.min(SHORTEST * 2 ** failures, LONGEST) * (0.5 + Math.random() / 2);
}
