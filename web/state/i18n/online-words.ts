// Apart from words.ts, so that these texts load with the room screen and not on the first visit.

import { online as en } from "./en/online";
import { online as et } from "./et/online";
import { translated } from "./words";

export const onlineWords = translated({ en, et });
