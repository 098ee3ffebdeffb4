// Where the player's attention is: which screen, which dialog, and whether the tab shows at all.

import { computed, signal } from "@preact/signals";
import type { Lesson } from "../core/coach-protocol";

export type DialogName =
  "settings" | "help" | "level" | "board" | "player-one" | "player-two" | "link";

export const openDialog = signal<DialogName | null>(null);

/** What stands in for the game. Each is an entry in the history, so Back leaves it. */
export type Screen =
  | { kind: "learn" | "thinking" | "sheet" }
  | { kind: "lesson"; lesson: Lesson }
  | { kind: "review"; position: string; isShared: boolean }
  | { kind: "practice"; position: string };

export const screen = signal<Screen | null>(history.state);

addEventListener("popstate", ({ state }) => show(state));

/** One screen of a kind replaces another, so Back skips earlier lessons and repeated taps. */
export function goTo(next: Screen): void {
  if (screen.peek()?.kind === next.kind) history.replaceState(next, "");
  else history.pushState(next, "");
  show(next);
}

function show(next: Screen | null): void {
  openDialog.value = null;
  screen.value = next;
}

export const isVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  isVisible.value = !document.hidden;
});

/** Somebody can see the match: the tab is showing, and nothing covers or replaces the board. */
export const isWatched = computed(
  () => isVisible.value && openDialog.value === null && screen.value === null,
);
