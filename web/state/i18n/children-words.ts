// Kept out of words.ts, so that the English texts load only with the screens that show them.

import { journey, littleOnes, nextChild } from "./en/children";
import { translated } from "./words";

export const journeyWords = translated("journey", journey);
export const littleOnesWords = translated("littleOnes", littleOnes);
export const nextChildWords = translated("nextChild", nextChild);
