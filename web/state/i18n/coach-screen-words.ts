// Kept out of words.ts, so that the English texts load only with the coach's screens.

import { analysis, records } from "./en/analysis";
import { learn, review } from "./en/coach-screens";
import { lab } from "./en/lab";
import { translated } from "./words";

export const reviewWords = translated("review", review);
export const analysisWords = translated("analysis", analysis);
export const recordWords = translated("records", records);
export const learnWords = translated("learn", learn);
export const labWords = translated("lab", lab);
