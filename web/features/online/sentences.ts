import { eventsAnnouncement, statusSentence } from "../../components/status/sentences";
import type { Room } from "../../foundation/core/room-protocol";
import { onlineWords } from "../../state/i18n/online-words";
import { words } from "../../state/i18n/words";
import { otherSeat, ownerOf, type Players } from "../../state/players/players";
import { isAway, isInTournament } from "./perspective";
import type { RoomSession } from "./room-session";

/** The status sentence, including the cases that only a room has: invited, awaited, away and resigned. */
export function roomSentence(room: Room, players: Players): string {
  const { view, you, canJoin, waitingFor, forfeited, calledOff } = room;
  const text = onlineWords.value;
  const { code, seat } = view.status;
  if (calledOff) return text.calledOff[calledOff];
  if (canJoin) return text.invited(players.two.name);
  if (waitingFor && !players[waitingFor].isLocal) return text.waitingFor(players[waitingFor].name);
  if (code === "stalled" && !you) return text.paused;
  if (code === "turn" && isAway(room, seat) && !players[seat].isLocal) {
    return text.isAway(players[seat].name);
  }
  if (code === "time-up" && isInTournament(room)) return missedTurnSentence(room, players);
  const status = statusSentence(view, players);
  if (!view.resigned) return status;
  const missed = isInTournament(room) ? text.missedTurns : text.forfeited;
  const cause = forfeited ? missed : text.resigned;
  return `${cause(players[view.resigned].nameInSentence)} ${status}`;
}

/** In a tournament a second missed turn loses, so it matters who has missed one. */
function missedTurnSentence({ view }: Room, players: Players): string {
  const text = onlineWords.value;
  const { seat } = view.status;
  const late = players[otherSeat(seat)];
  const wasRandom = view.board.variant !== "standard";
  if (late.isLocal) return wasRandom ? text.lastChanceAfterRandomMove : text.lastChance;
  const turn = statusSentence({ ...view, status: { code: "turn", seat } }, players);
  return `${wasRandom ? words.value.status.randomMove : text.missedTurn(late.name)} ${turn}`;
}

/** The player's unanswered command that they would miss most. */
export function unsentCommand(session: RoomSession): "resign" | "rematch" | "play" | undefined {
  return (["resign", "rematch", "play"] as const).find((type) => session.isSending(type));
}

/** What becomes of that command while there is no connection. */
export function unsentSentence(session: RoomSession): string | undefined {
  const type = unsentCommand(session);
  return type && onlineWords.value.unsent[type];
}

/** Describes what changed between two room messages, for screen readers. */
export function roomAnnouncement(before: Room, room: Room, players: Players): string {
  const text = onlineWords.value;
  const events = room.view.events.flatMap(({ kind, seat }) => {
    if (kind === "joined") return text.joined(players[seat].nameInSentence);
    return kind === "rematch" && room.view.over ? text.asks(players[seat].nameInSentence) : [];
  });
  // The first message after a reconnection has no events, so find a missed move from the board.
  const { cells, last } = room.view.board;
  const isMissed = room.view.events.length === 0 && last !== before.view.board.last;
  const mark = isMissed && cells.find(({ name }) => name === last)?.mark;
  const missed =
    mark && last && words.value.announcement.moved(ownerOf(mark, players).nameInSentence, last);
  const presenceChanges = Object.values(players).flatMap(({ seat, name, isLocal }) => {
    const away = isAway(room, seat);
    if (isLocal || !before.players[seat] || isAway(before, seat) === away) return [];
    return (away ? text.isAway : text.isBack)(name);
  });
  const reactions = room.reactions.map(
    ({ seat, reaction }) => `${players[seat].name}: ${text.reactions[reaction]}`,
  );
  return [
    missed,
    ...events,
    eventsAnnouncement(room.view, players),
    ...presenceChanges,
    ...reactions,
  ]
    .filter(Boolean)
    .join(" ");
}
