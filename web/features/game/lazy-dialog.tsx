// The dialogs are not part of the first load. Their code is fetched at the first tap.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { closeDialog, openDialog } from "../../state/navigation/dialogs";
import { reportLoadFailure } from "../../state/notices/notices";
import { useRuleIntroduction } from "../help/use-rule-introduction";

const code = signal<typeof import("./game-dialog") | null>(null);

export async function loadDialogCode(): Promise<void> {
  try {
    code.value = await import("./game-dialog");
  } catch {
    if (openDialog.peek() === null) return;
    closeDialog();
    reportLoadFailure();
  }
}

addEventListener("pointerup", loadDialogCode, { once: true });

/** The dialog that is open over the local game, once its code has come. */
export function LazyDialog({ match }: { match: LocalMatch }): JSX.Element | null {
  useRuleIntroduction(match.view.value.board.variant);
  if (openDialog.value === null) return null;
  return code.value ? <code.value.GameDialog match={match} /> : <Loading />;
}

/** Escape already works, as it will in the dialog. */
function Loading(): JSX.Element {
  useLayoutEffect(() => {
    void loadDialogCode();
    const onKeyDown = ({ key }: KeyboardEvent): unknown => key === "Escape" && closeDialog();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  return <progress class="loading" aria-label={words.value.loading} />;
}
