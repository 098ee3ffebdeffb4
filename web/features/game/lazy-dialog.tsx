// The dialogs are not part of the first load. Their code is fetched at the first tap.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { LocalMatch } from "../../state/match/local-match";
import { closeDialog, openDialog } from "../../state/navigation/dialogs";
import { notify } from "../../state/notices/notices";
import { useRuleIntroduction } from "../help/use-rule-introduction";

const code = signal<typeof import("./game-dialog") | null>(null);

async function load(): Promise<void> {
  try {
    code.value = await import("./game-dialog");
  } catch {
    if (openDialog.peek() === null) return;
    closeDialog();
    notify({ kind: "screen" });
  }
}

addEventListener("pointerup", load, { once: true });

/** The dialog that is open over the local game, once its code has come. */
export function LazyDialog({ match }: { match: LocalMatch }): JSX.Element | null {
  useRuleIntroduction(match.view.value.board.variant);
  if (openDialog.value === null) return null;
  if (!code.value) void load();
  return code.value && <code.value.GameDialog match={match} />;
}
