// Kept out of words.ts, so that these texts load only with a tournament's screens.

import { tournament as en } from "./en/tournament";
import { tournament as et } from "./et/tournament";
import { translated } from "./words";

export const tournamentWords = translated({ en, et });
