// Kept out of words.ts, so that these texts load only with the room's screen.

import { online as en } from "./en/online";
import { online as et } from "./et/online";
import { translated } from "./words";

export const onlineWords = translated({ en, et });
