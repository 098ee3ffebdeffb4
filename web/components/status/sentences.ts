import type { View } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { isOpponent, otherSeat, type Players } from "../../state/players/players";

/** The turn or the result. */
export function statusSentence({ status }: View, players: Players): string {
  const text = words.value.status;
  const { name, nameInSentence, isLocal } = players[status.seat];
  const turn = isLocal ? text.turn(nameInSentence) : text.thinking(name);
  switch (status.code) {
    case "waiting":
      return text.waiting;
    case "ready":
      return text.ready;
    case "turn":
      return turn;
    case "tossed":
      return text.tossed(nameInSentence);
    case "time-up":
      return `${text.timeUp} ${turn}`;
    case "stalled":
      return text.stalled;
    case "won":
      if (isOpponent(status.seat, players)) return text.youLost(nameInSentence);
      if (isOpponent(otherSeat(status.seat), players)) return text.youWon(nameInSentence);
      return text.won(nameInSentence);
    case "drawn":
      return text.drawn;
  }
}

/** Describes the latest events, for screen readers. */
export function eventsAnnouncement({ events }: View, players: Players): string {
  const text = words.value.announcement;
  return events
    .flatMap(({ kind, seat, cell }) => {
      if (kind === "moved" && cell) return text.moved(players[seat].nameInSentence, cell);
      if (kind === "began" || kind === "tossed") return text.began;
      if (kind === "turn-given-back") return text.turnGivenBack;
      if (kind === "brought-back") return text.broughtBack;
      return kind === "undone" ? text.undone : [];
    })
    .join(" ");
}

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
  ]
    .filter(Boolean)
    .join(" ");
}
