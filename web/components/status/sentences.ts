import type { MatchEvent, View } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { type News, OPENINGS } from "../../state/match/news";
import {
  isOpponent,
  letterOf,
  otherSeat,
  type Players,
  playersOf,
} from "../../state/players/players";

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
  return events.flatMap((event) => eventSentence(event, players) ?? []).join(" ");
}

function eventSentence({ kind, seat, cell }: MatchEvent, players: Players): string | null {
  const text = words.value.announcement;
  switch (kind) {
    case "moved":
      return cell && text.moved(players[seat].nameInSentence, cell);
    case "began":
    case "tossed":
      return text.began;
    case "undone":
      return text.undone;
    case "turn-given-back":
      return text.turnGivenBack;
    case "brought-back":
      return text.broughtBack;
    case "score-reset":
      return text.scoreReset;
    default:
      return null;
  }
}

/** The events, then what is new about the game, then any status that went unheard. */
export function newsAnnouncement({ view, before, wasHeld }: News): string {
  const text = words.value;
  const players = playersOf(view);
  const opening = view.events.find(({ kind }) => OPENINGS.includes(kind));
  const { board, settings, status } = view;
  const isOtherBoard = board.name !== before?.board.name;
  const isAsUsual =
    !isOtherBoard &&
    settings.mark !== "random" &&
    settings.first === "me" &&
    settings.opponent === before?.settings.opponent &&
    players.one.mark === before.seats.one.mark;
  const isDealt = opening && !isAsUsual && status.code !== "ready";
  const saysStarter = isDealt && opening.kind !== "brought-back";
  // An opening comes first, and a score's reset is all that can be before it.
  const split = opening ? view.events.indexOf(opening) + 1 : 0;
  const told = (events: MatchEvent[]): string => eventsAnnouncement({ ...view, events }, players);
  return [
    told(view.events.slice(0, split)),
    opening && isOtherBoard && text.announcement.board(board.width, board.height, board.line),
    isDealt && text.announcement.mark(players.one.nameInSentence, letterOf(players.one.mark)),
    saysStarter && text.announcement.starts(players[opening.seat].nameInSentence),
    told(view.events.slice(split)),
    wasHeld && !(saysStarter && split === view.events.length) && statusSentence(view, players),
  ]
    .filter(Boolean)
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
