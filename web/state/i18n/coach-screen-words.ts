// Kept out of words.ts, so that these texts load only with the coach's screens.

import * as en from "./en/coach-screens";
import * as et from "./et/coach-screens";
import { translated } from "./words";

export const reviewWords = translated({ en: en.review, et: et.review });
export const learnWords = translated({ en: en.learn, et: et.learn });
export const thinkingWords = translated({ en: en.thinking, et: et.thinking });
