// The router: which screen is shown, kept in step with the browser's history.

import { signal } from "@preact/signals";
import { closeDialog, dismissDialog, openDialog } from "./dialogs";
import { historyEntry, onTraversal, pushEntry, updateEntry } from "./history-entry";
import { addressOf, type ReviewRoute, type Route } from "./routes";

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
 * replaces its history entry, so that Back skips earlier lessons and repeated taps. The exceptions
 * are a room with an id, a tournament with a code and a review, which keep their entries so that Back returns to them.
 */
export function navigate(next: Route | null): void {
  closeDialog();
  const current = historyEntry().route;
  const addsEntry =
    current?.kind !== next?.kind ||
    addressOf(current) ||
    (current?.kind === "review" && !isSameReview(current, next));
  if (addsEntry) pushEntry({ route: next });
  else replaceHistoryEntry(next);
  currentRoute.value = next;
}

/** The same game again, or another of the same file, where no moves have been tried. */
function isSameReview({ position, source, tries }: ReviewRoute, next: Route | null): boolean {
  if (next?.kind !== "review" || tries?.length) return false;
  return position === next.position || (source !== undefined && source.id === next.source?.id);
}

/** Rewrites the current history entry and the URL, without changing the screen that is shown. */
export function replaceHistoryEntry(route: Route | null): void {
  updateEntry({ route });
}

/** Shows a screen in place of the current one, so that Back skips that. */
export function replaceScreen(route: Route | null): void {
  replaceHistoryEntry(route);
  currentRoute.value = route;
}

/** For when the code of the wanted screen cannot be fetched. */
export function leaveUnloadedScreen(): void {
  // Do not go back from a link: it may be the first history entry, and a reload should retry it.
  if (addressOf(currentRoute.peek())) currentRoute.value = null;
  else history.back();
}
