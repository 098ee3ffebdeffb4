// A record that is pasted or dropped on the page opens on the analysis board.

import { openDialog } from "../../state/navigation/dialogs";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { currentRoute } from "../../state/navigation/navigation";
import { reportLoadFailure } from "../../state/notices/notices";
import { loadDeferredCode } from "./load-deferred";

/** Not in a room or a lesson, where a slip of the fingers would take the player away. */
const SCREENS = [undefined, "learn", "games", "review", "set-up"];

export function acceptPastedAndDroppedRecords(): void {
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  // Without this the browser does not drop a file on the page, but leaves the page to show it.
  addEventListener("dragover", (event) => acceptsRecords() && event.preventDefault());
}

function acceptsRecords(): boolean {
  if (isForLittleOnes.peek()) return false;
  const dialog = openDialog.peek();
  return SCREENS.includes(currentRoute.peek()?.kind) && (dialog === null || dialog === "open");
}

function receive(event: Event, data: DataTransfer | null): void {
  const isTextBox = event.target instanceof Element && event.target.matches("input, textarea");
  const file = data?.files[0];
  const text = data?.getData("text/plain");
  // A spreadsheet puts a picture of its cells on the clipboard too, so text comes first there.
  const record = event.type === "paste" ? text || file : file || text;
  if (!record || !acceptsRecords() || (isTextBox && typeof record === "string")) return;
  event.preventDefault();
  loadDeferredCode()
    .then(({ openRecord }) => openRecord(record))
    .catch(reportLoadFailure);
}
