// Kept out of words.ts, so that the English texts load only with a tournament's screens.

import { tournament } from "./en/tournament";
import { translated } from "./words";

export const tournamentWords = translated("tournament", tournament);
