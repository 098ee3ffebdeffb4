// The router: which screen is shown, kept in step with the browser's history.

import { signal } from "@preact/signals";
import type { Lesson } from "../../foundation/core/engine-protocol";
import type { CreateRoom } from "../../foundation/core/room-protocol";
import { closeDialog } from "./dialogs";

/** What is fixed when a room is made. */
export type RoomSetup = Required<Pick<CreateRoom, "board" | "clock">>;

export type CoachRoute =
  | { kind: "learn" | "thinking" | "sheet" }
  | { kind: "lesson"; lesson: Lesson }
  | { kind: "review"; position: string; isShared: boolean }
  | { kind: "practice"; position: string };

/**
 * An online room. With no id and no setup, the player's latest room is resumed or a new one made.
 */
export interface RoomRoute {
  kind: "room";
  id?: string;
  setup?: RoomSetup;
  /**
   * The seat token is also kept in the history, so a reload keeps the seat even if storage is
   * blocked.
   */
  token?: string;
}

/** A screen other than the local game. It is stored as `history.state`, so Back leaves it. */
export type Route = CoachRoute | RoomRoute;

export const currentRoute = signal<Route | null>(history.state);

addEventListener("popstate", ({ state }) => show(state));

/**
 * Shows a screen, or the local game if `next` is null. A screen of the same kind as the current one
 * replaces its history entry, so that Back skips earlier lessons and repeated taps. The exception
 * is a room with an id, which keeps its entry so that Back returns to it.
 */
export function navigate(next: Route | null): void {
  const current: Route | null = history.state;
  const addsEntry = current?.kind !== next?.kind || (current?.kind === "room" && current.id);
  if (addsEntry) history.pushState(next, "", urlOf(next));
  else replaceHistoryEntry(next);
  show(next);
}

/** Rewrites the current history entry and the URL, without changing the screen that is shown. */
export function replaceHistoryEntry(route: Route | null): void {
  history.replaceState(route, "", urlOf(route));
}

function urlOf(route: Route | null): URL {
  const url = new URL(location.href);
  if (route?.kind === "room" && route.id) url.searchParams.set("room", route.id);
  else url.searchParams.delete("room");
  return url;
}

function show(next: Route | null): void {
  closeDialog();
  currentRoute.value = next;
}
