// Which dialog is open. There is at most one, and the current screen draws it. It has an entry
// in the history, so Back closes it and a reload keeps it.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { historyEntry, pushEntry, updateEntry } from "./history-entry";

export type DialogName =
  | "settings"
  | "help"
  | "rule"
  | "level"
  | "board"
  | "player-one"
  | "player-two"
  | "little-one"
  | "next-child"
  | "score"
  | "link"
  | "open"
  | "resign"
  | "class-code"
  | "pupil"
  | "end";

export const openDialog = signal(historyEntry().dialog ?? null);

export function showDialog(dialog: DialogName): void {
  const entry = historyEntry();
  if (entry.dialog === undefined) pushEntry({ route: entry.route, dialog });
  else updateEntry({ dialog });
  openDialog.value = dialog;
}

/** The props for a button that opens a dialog. */
export function opens(dialog: DialogName): { "aria-haspopup": "dialog"; onClick(): void } {
  return { "aria-haspopup": "dialog", onClick: () => showDialog(dialog) };
}

export function closeDialog(): void {
  if (historyEntry().dialog) updateEntry({ dialog: null });
  openDialog.value = null;
}

let saveInput: (() => boolean) | undefined;
// Not added by the hook: a render in the middle of the event would replace it, and it would not run.
addEventListener("pagehide", () => saveInput?.());

/**
 * Has `save` called when the player leaves the dialog or the page, so that what they typed is kept.
 * It returns false to hold the dialog open, when it has just shown why the input cannot be kept.
 */
export function useSaveOnDismiss(save: () => boolean): void {
  useLayoutEffect(() => {
    saveInput = save;
    return () => {
      saveInput = undefined;
    };
  }, [save]);
}

/** What X, Escape, Back and a tap outside do. Returns whether the dialog closed. */
export function dismissDialog(): boolean {
  const mayClose = saveInput?.() ?? true;
  if (mayClose) closeDialog();
  return mayClose;
}
