// The router: which screen is shown, kept in step with the browser's history.

import { signal } from "@preact/signals";
import type { Lesson } from "../../foundation/core/engine-protocol";
import type { Character, Mark, Seat } from "../../foundation/core/protocol";
import type { CreateRoom } from "../../foundation/core/room-protocol";
import { closeDialog, dismissDialog, openDialog } from "./dialogs";
import { historyEntry, onTraversal, pushEntry, updateEntry } from "./history-entry";

/** What is fixed when a room is made. */
export type RoomSetup = Required<Pick<CreateRoom, "board" | "clock">>;

/** How each mark looked in a game: its seat gives the colour, and its face the character. */
export type Looks = Record<Mark, { seat: Seat; face: Character | "roboto" }>;

/** The players of an online game, and the mark that this device played. */
export interface OnlineSides {
  looks: Looks;
  you: Mark | null;
}

export interface ReviewRoute {
  kind: "review";
  position: string;
  isShared: boolean;
  online?: OnlineSides;
  /** How many moves are shown, once the player has chosen. */
  step?: number;
}

export interface PracticeRoute {
  kind: "practice";
  position: string;
  looks?: Looks;
  /** The practice match as it stands, so that a reload keeps it. */
  save?: string;
}

export type CoachRoute =
  | { kind: "learn" | "thinking" | "sheet" }
  | { kind: "lesson"; lesson: Lesson }
  | ReviewRoute
  | PracticeRoute;

/** An online room. With no id and no setup, the player's rooms are listed, or a first one made. */
export interface RoomRoute {
  kind: "room";
  id?: string;
  setup?: RoomSetup;
  /** For a new room: the character to play, if not this device's own. */
  character?: CreateRoom["character"] | undefined;
  /** For a new room: the id of the room whose other player is offered this one. */
  invites?: string | undefined;
  /**
   * The seat token is also kept in the history, so a reload keeps the seat even if storage is
   * blocked.
   */
  token?: string;
}

/** A screen other than the local game. It is stored in the history, so Back leaves it. */
export type Route = CoachRoute | RoomRoute;

export const currentRoute = signal(historyEntry().route);

onTraversal((left) => {
  const { route, dialog, depth } = historyEntry();
  if (left.dialog === undefined || depth !== left.depth - 1) {
    openDialog.value = dialog ?? null;
    currentRoute.value = route;
    return;
  }
  // Back from a dialog's entry. The screen stays as it is, and its route may have changed meanwhile.
  updateEntry({ route: left.route });
  // If the dialog had already closed, the player wants to leave the screen.
  if (left.dialog === null) history.back();
  else if (!dismissDialog()) pushEntry(left);
});

/**
 * Shows a screen, or the local game if `next` is null. A screen of the same kind as the current one
 * replaces its history entry, so that Back skips earlier lessons and repeated taps. The exception
 * is a room with an id, which keeps its entry so that Back returns to it.
 */
export function navigate(next: Route | null): void {
  closeDialog();
  const current = historyEntry().route;
  const addsEntry = current?.kind !== next?.kind || (current?.kind === "room" && current.id);
  if (addsEntry) pushEntry({ route: next });
  else replaceHistoryEntry(next);
  currentRoute.value = next;
}

/** Rewrites the current history entry and the URL, without changing the screen that is shown. */
export function replaceHistoryEntry(route: Route | null): void {
  updateEntry({ route });
}
