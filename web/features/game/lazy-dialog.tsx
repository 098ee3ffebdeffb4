// The code of the dialogs is fetched after the rest of the main screen.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadWithStyles } from "../../foundation/ui/lost-styles";
import type { LocalMatch } from "../../state/match/local-match";
import { closeDialog, openDialog } from "../../state/navigation/dialogs";
import { reportLoadFailure } from "../../state/notices/notices";
import { useRuleIntroduction } from "../help/use-rule-introduction";
import { DialogLoading } from "./dialog-loading";

const code = signal<typeof import("./game-dialog") | null>(null);

export async function loadDialogCode(): Promise<void> {
  try {
    code.value = await loadWithStyles(() => import("./game-dialog"));
  } catch {
    if (openDialog.peek() === null) return;
    closeDialog();
    reportLoadFailure();
  }
}

/** The dialog that is open over the local game, once its code has come. */
export function LazyDialog({ match }: { match: LocalMatch }): JSX.Element | null {
  useRuleIntroduction(match.view.value.board.variant);
  const isOpen = openDialog.value !== null;
  useLayoutEffect(() => {
    if (isOpen) void loadDialogCode();
  }, [isOpen]);
  if (!isOpen) return null;
  return code.value ? <code.value.GameDialog match={match} /> : <DialogLoading />;
}
