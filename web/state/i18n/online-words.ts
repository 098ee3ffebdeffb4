// Kept out of words.ts, so that the English texts load only with the room's screen.

import { online } from "./en/online";
import { translated } from "./words";

export const onlineWords = translated("online", online);
