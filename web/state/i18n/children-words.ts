// Kept out of words.ts, so that these texts load only with the screens that show them.

import * as en from "./en/children";
import * as et from "./et/children";
import { translated } from "./words";

export const journeyWords = translated({ en: en.journey, et: et.journey });
export const littleOnesWords = translated({ en: en.littleOnes, et: et.littleOnes });
export const nextChildWords = translated({ en: en.nextChild, et: et.nextChild });
