import { useLayoutEffect } from "preact/hooks";
import type { Variant } from "../../foundation/core/protocol";
import { openDialog, showDialog } from "../../state/navigation/dialogs";
import { preferences, setPreferences } from "../../state/preferences/preferences";

/** Opens the RuleDialog the first time that this device shows a game. */
export function useRuleIntroduction(game: Variant): void {
  const isCovered = openDialog.value !== null;
  useLayoutEffect(() => {
    const { gamesSeen = [] } = preferences.peek();
    if (game === "standard" || isCovered || gamesSeen.includes(game)) return;
    setPreferences({ gamesSeen: [...gamesSeen, game] });
    showDialog("rule");
  }, [game, isCovered]);
}
