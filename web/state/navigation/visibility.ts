import { computed, signal } from "@preact/signals";
import { openDialog } from "./dialogs";
import { screen } from "./navigation";

/** False while the tab is in the background or the window is minimised. */
export const isVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  isVisible.value = !document.hidden;
});

/** The local match can be seen: the tab is visible, and no dialog or other screen hides the board. */
export const isWatched = computed(
  () => isVisible.value && openDialog.value === null && screen.value === null,
);
