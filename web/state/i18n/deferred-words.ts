// Kept out of words.ts, so that the English texts are not in the first load.

import { coach, linkFaults, otherGames, smallBoards } from "./en/deferred";
import { translated } from "./words";

export const smallBoardWords = translated("smallBoards", smallBoards);
export const otherGameWords = translated("otherGames", otherGames);
export const coachWords = translated("coach", coach);
export const linkFaultWords = translated("linkFaults", linkFaults);
