// Which dialog is open. There is at most one, and the current screen draws it.

import { signal } from "@preact/signals";

export type DialogName =
  "settings" | "help" | "level" | "board" | "player-one" | "player-two" | "link" | "resign";

export const openDialog = signal<DialogName | null>(null);

/** The props for a button that opens a dialog. */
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
