import { computed, signal } from "@preact/signals";
import { openDialog } from "./dialogs";
import { currentRoute } from "./navigation";

/** False while the tab is in the background or the window is minimised. */
export const isTabVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  isTabVisible.value = !document.hidden;
});

/** The tab is visible, and no dialog covers the current screen. */
export const isScreenVisible = computed(() => isTabVisible.value && openDialog.value === null);

/** The tab is visible, and no dialog or other screen hides the local match. */
export const isMatchVisible = computed(() => isScreenVisible.value && currentRoute.value === null);
