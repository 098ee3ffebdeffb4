import { effect, untracked } from "@preact/signals";
import { closeDialog, openDialog } from "../../state/navigation/dialogs";
import { onTraversal } from "../../state/navigation/history-entry";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { currentRoute, replaceScreen } from "../../state/navigation/navigation";

const OPEN_SCREENS = [undefined, "learn", "lesson", "stickers"];

/**
 * Call once. No control in Little ones leads to another screen or dialog, but Back and Forward
 * could, and so could a window that was open before.
 */
export function keepLittleOnesIn(): void {
  effect(() => {
    if (!isForLittleOnes.value) return;
    const isElsewhere = !OPEN_SCREENS.includes(currentRoute.value?.kind);
    const hasOtherDialog = openDialog.value !== null && openDialog.value !== "little-one";
    untracked(() => {
      if (hasOtherDialog) closeDialog();
      if (isElsewhere) replaceScreen(null);
    });
  });
  onTraversal(() => openDialog.peek() === "little-one" && closeDialog());
}
