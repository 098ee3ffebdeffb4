import { computed, signal } from "@preact/signals";

export type DialogName = "settings" | "help" | "level" | "board" | "player-one" | "player-two";

export const openDialog = signal<DialogName | null>(null);

export const isVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  isVisible.value = !document.hidden;
});

/** Somebody can see the board: the tab is showing, and no dialog covers it. */
export const isWatched = computed(() => isVisible.value && openDialog.value === null);
