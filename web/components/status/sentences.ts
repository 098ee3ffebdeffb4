import type { BoardView, MatchEvent, View } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { type News, OPENINGS } from "../../state/match/news";
import {
  isOpponent,
  letterOf,
  otherSeat,
  type Players,
  playersOf,
} from "../../state/players/players";
import { boardExtras } from "../board/deferred";

/** The turn or the result. */
export function statusSentence(view: View, players: Players): string {
  return [boardExtras.value?.causeOfEnd(view), turnOrResult(view, players)]
    .filter(Boolean)
    .join(" ");
}

function turnOrResult({ status, board }: View, players: Players): string {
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
      return `${board.variant === "standard" ? text.timeUp : text.randomMove} ${turn}`;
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
export function eventsAnnouncement({ events, board, over }: View, players: Players): string {
  const text = words.value.announcement;
  const sentences = events.map((event) => eventSentence(event, board, players));
  if (!over && events.some(({ kind }) => kind === "moved" || kind === "undone")) {
    sentences.push(
      board.vanishes ? text.vanishesNext(board.vanishes) : boardExtras.peek()?.whereToPlay(board),
    );
  }
  return sentences.filter(Boolean).join(" ");
}

/** What else a move did: it took a mark away, or won a small board. */
function sideEffectOf({ cell, vanished }: MatchEvent, board: BoardView): string | undefined {
  if (vanished) return words.value.announcement.vanished(vanished);
  return boardExtras.peek()?.describeCapture(board, cell);
}

function eventSentence(event: MatchEvent, board: BoardView, players: Players): string | undefined {
  const { kind, seat, cell } = event;
  const text = words.value.announcement;
  switch (kind) {
    case "moved":
      return [cell && text.moved(players[seat].nameInSentence, cell), sideEffectOf(event, board)]
        .filter(Boolean)
        .join(" ");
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
      return undefined;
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
    opening && isOtherBoard && describeBoard(board),
    isDealt && text.announcement.mark(players.one.nameInSentence, letterOf(players.one.mark)),
    saysStarter && text.announcement.starts(players[opening.seat].nameInSentence),
    told(view.events.slice(split)),
    wasHeld && !(saysStarter && split === view.events.length) && statusSentence(view, players),
  ]
    .filter(Boolean)
    .join(" ");
}

function describeBoard({ variant, width, height, line }: BoardView): string | undefined {
  if (variant === "standard") return words.value.announcement.board(width, height, line);
  return boardExtras.peek()?.describeGame(variant);
}
