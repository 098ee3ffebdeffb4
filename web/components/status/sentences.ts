import type { View } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import type { Players } from "../../state/players/players";

/** The turn or the result. */
export function statusSentence({ status }: View, players: Players): string {
  const text = words.value.status;
  const { name, address, isHere } = players[status.seat];
  const turn = isHere ? text.turn(address) : text.thinking(name);
  switch (status.code) {
    case "waiting":
      return text.waiting;
    case "turn":
      return turn;
    case "tossed":
      return text.tossed(address);
    case "time-up":
      return `${text.timeUp} ${turn}`;
    case "stalled":
      return text.stalled;
    case "won":
      return text.won(address);
    case "drawn":
      return text.drawn;
  }
}

/** What has just happened on the board, for those who cannot see it. */
export function newsSentence({ events }: View, players: Players): string {
  const text = words.value.news;
  return events
    .flatMap(({ kind, seat, cell }) => {
      if (kind === "moved" && cell) return text.moved(players[seat].address, cell);
      if (kind === "began" || kind === "tossed") return text.began;
      return kind === "undone" ? text.undone : [];
    })
    .join(" ");
}

/** The status and what stands beside it, for those who cannot read. */
export function spokenSentence(view: View, players: Players): string | null {
  const { code, seat } = view.status;
  // Roboto's turn is over before it could be announced.
  if (code === "turn" && players[seat].computer) return null;
  const text = words.value;
  return [
    statusSentence(view, players),
    code === "drawn" && view.unbeatable && text.status.praise,
    view.over && view.offeredLevel && text.status.offer(text.settings.levels[view.offeredLevel]),
  ]
    .filter(Boolean)
    .join(" ");
}
