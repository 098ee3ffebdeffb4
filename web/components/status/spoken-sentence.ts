import type { View } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import type { Players } from "../../state/players/players";
import { statusSentence } from "./sentences";

/** What speech reads aloud: the status, and any praise or offer of another level. */
export function spokenSentence(view: View, players: Players): string | null {
  const { code, seat } = view.status;
  // Roboto's turn would be over before the sentence had been spoken.
  if (code === "turn" && players[seat].computer) return null;
  const text = words.value;
  return [
    statusSentence(view, players),
    code === "drawn" && view.unbeatable && text.status.praise,
    view.over && view.offeredLevel && text.status.offer(text.settings.levels[view.offeredLevel]),
    view.over && view.offeredGame && text.status.offerGame(text.games.names[view.offeredGame]),
  ]
    .filter(Boolean)
    .join(" ");
}
