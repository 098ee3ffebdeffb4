import { isNamedGame } from "../../foundation/core/games";
import type { RecordError } from "../../foundation/core/records-protocol";
import { recordWords } from "../../state/i18n/coach-screen-words";
import { linkFaultWords } from "../../state/i18n/deferred-words";
import { words } from "../../state/i18n/words";

/** The line or the move that is at fault, and the cause. */
export function errorSentence(error: RecordError): string {
  const text = recordWords.value;
  const { fault, line, notation } = error;
  if (fault === "no-record") return text.faults[fault]();
  if (fault !== "notation") return text.atLine(line, text.faults[fault](error));
  const isMove = notation !== undefined && notation.move > 0;
  const cause = isMove
    ? text.badMove(notation.move, notation.text, linkFaultWords.value.faults[notation.fault])
    : text.badBoard(error.text);
  return text.atLine(line, cause);
}

/** Such as "15×15" for 15x15/5, or "Ultimate". */
export function boardTitle(name: string): string {
  if (isNamedGame(name)) return words.value.games.names[name];
  return name.replace("x", "×").replace(/\/.*/, "");
}
