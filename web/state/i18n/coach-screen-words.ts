// Kept out of words.ts, so that these texts load only with the coach's screens.

import * as enAnalysis from "./en/analysis";
import * as en from "./en/coach-screens";
import { lab as enLab } from "./en/lab";
import * as etAnalysis from "./et/analysis";
import * as et from "./et/coach-screens";
import { lab as etLab } from "./et/lab";
import { translated } from "./words";

export const reviewWords = translated({ en: en.review, et: et.review });
export const analysisWords = translated({ en: enAnalysis.analysis, et: etAnalysis.analysis });
export const recordWords = translated({ en: enAnalysis.records, et: etAnalysis.records });
export const learnWords = translated({ en: en.learn, et: et.learn });
export const labWords = translated({ en: enLab, et: etLab });
