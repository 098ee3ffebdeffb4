import type { Hint } from "../../foundation/core/engine-protocol";
import { coachWords } from "../../state/i18n/deferred-words";

/** Without a hint, it says that the coach is still looking. */
export function hintSentence(hint: Hint | undefined): string {
  return hint ? coachWords.value.hints[hint.message] : coachWords.value.looking;
}
