// Where the player's attention is: which screen, which dialog, and whether the tab shows at all.

import { computed, signal } from "@preact/signals";
import type { Lesson } from "../core/coach-protocol";
import type { RoomSetup } from "../core/room-protocol";

export type DialogName =
  "settings" | "help" | "level" | "board" | "player-one" | "player-two" | "link" | "resign";

export const openDialog = signal<DialogName | null>(null);

/** The properties of a button that opens a dialog. */
export function opens(dialog: DialogName): { "aria-haspopup": "dialog"; onClick(): void } {
  return {
    "aria-haspopup": "dialog",
    onClick() {
      openDialog.value = dialog;
    },
  };
}

export function closeDialog(): void {
  openDialog.value = null;
}

export type CoachPlace =
  | { kind: "learn" | "thinking" | "sheet" }
  | { kind: "lesson"; lesson: Lesson }
  | { kind: "review"; position: string; isShared: boolean }
  | { kind: "practice"; position: string };

/** With neither an id nor a setup, it is the room in play, or else a new one. */
export interface RoomPlace {
  kind: "room";
  id?: string;
  setup?: RoomSetup;
  /** A copy in the history, so that the seat survives a reload even where storage is blocked. */
  token?: string;
}

/** What stands in for the game. Each is an entry in the history, so Back leaves it. */
export type Screen = CoachPlace | RoomPlace;

export const screen = signal<Screen | null>(history.state);

addEventListener("popstate", ({ state }) => show(state));

/**
 * One screen of a kind replaces another, so Back skips earlier lessons and repeated taps. A room
 * that has an id keeps its entry, so that Back leads to it. Null is the game on this device.
 */
export function goTo(next: Screen | null): void {
  const current: Screen | null = history.state;
  const isKept = current?.kind !== next?.kind || (current?.kind === "room" && current.id);
  if (isKept) history.pushState(next, "", addressOf(next));
  else remember(next);
  show(next);
}

/** Changes what a reload or Back will open, but not what shows now. */
export function remember(place: Screen | null): void {
  history.replaceState(place, "", addressOf(place));
}

function addressOf(place: Screen | null): URL {
  const url = new URL(location.href);
  if (place?.kind === "room" && place.id) url.searchParams.set("room", place.id);
  else url.searchParams.delete("room");
  return url;
}

function show(next: Screen | null): void {
  closeDialog();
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
