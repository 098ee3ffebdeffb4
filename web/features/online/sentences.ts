import { newsSentence, statusSentence } from "../../components/status/sentences";
import type { Room } from "../../foundation/core/room-protocol";
import { words } from "../../state/i18n/words";
import { ownerOf, type Players } from "../../state/players/players";

/** The turn or the result, with what only a room can add to it. */
export function roomSentence(
  { view, you, canJoin, players: occupants }: Room,
  players: Players,
): string {
  const text = words.value.online;
  const { code, seat } = view.status;
  if (canJoin) return text.invited(players.two.name);
  if (code === "stalled" && !you) return text.paused;
  if (code === "turn" && occupants[seat]?.away) return text.isAway(players[seat].name);
  const status = statusSentence(view, players);
  return view.resigned ? `${text.resigned(players[view.resigned].address)} ${status}` : status;
}

/** All that has happened between two messages, for those who cannot see it. */
export function roomNews(before: Room, room: Room, players: Players): string {
  const text = words.value.online;
  const events = room.view.events.flatMap(({ kind, seat }) => {
    if (kind === "joined") return text.joined(players[seat].address);
    return kind === "rematch" && room.view.over ? text.asks(players[seat].address) : [];
  });
  // A socket that has just entered is told no events, so a move made meanwhile has none.
  const { cells, last } = room.view.board;
  const isMissed = room.view.events.length === 0 && last !== before.view.board.last;
  const mark = isMissed && cells.find(({ name }) => name === last)?.mark;
  const missed = mark && last && words.value.news.moved(ownerOf(mark, players).address, last);
  const comings = Object.values(players).flatMap(({ seat, name, isHere }) => {
    const [was, is] = [before.players[seat], room.players[seat]];
    if (isHere || !was || !is || was.away === is.away) return [];
    return (is.away ? text.isAway : text.isBack)(name);
  });
  const reactions = room.reactions.map(
    ({ seat, reaction }) => `${players[seat].name}: ${text.reactions[reaction]}`,
  );
  return [missed, ...events, newsSentence(room.view, players), ...comings, ...reactions]
    .filter(Boolean)
    .join(" ");
}
