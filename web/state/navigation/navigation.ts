// The router: which screen is shown, kept in step with the browser's history.

import { signal } from "@preact/signals";
import type { Lesson } from "../../foundation/core/coach-protocol";
import type { RoomSetup } from "../../foundation/core/room-protocol";
import { closeDialog } from "./dialogs";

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
