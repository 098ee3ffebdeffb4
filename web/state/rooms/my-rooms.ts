// Which of the rooms that this browser has entered are worth a socket.

import { computed } from "@preact/signals";
import type { Milliseconds } from "../../foundation/core/protocol";
import { historyEntry } from "../navigation/history-entry";
import { isForLittleOnes } from "../navigation/little-ones";
import { currentRoute } from "../navigation/navigation";
import { type Ticket, tickets } from "./tickets";

const HOUR: Milliseconds = 3_600_000;
const MAX_FOLLOWED = 5;
const MAX_LISTED = 30;

const myTickets = computed(() => tickets.value.filter(({ inTournament }) => !inTournament));

const isUnfinished = ({ phase }: Ticket): boolean => phase !== "over" && phase !== "gone";
const isRecent = ({ usedAt }: Ticket, within: Milliseconds): boolean =>
  Date.now() - usedAt < within;
/** A rematch may have begun since, which a watcher would like to see too. */
const hasJustEnded = (ticket: Ticket): boolean => ticket.phase === "over" && isRecent(ticket, HOUR);

/** The room that the player has left for Review or for a new room's lobby: its friend may still call. */
function roomJustLeft(): Ticket | undefined {
  const kind = currentRoute.value?.kind;
  const [latest, previous] = myTickets.value;
  if (kind === "review" || kind === "practice") return latest;
  return kind === "room" && latest?.phase === "waiting" ? previous : undefined;
}

/** The rooms to listen to while the player is elsewhere in the page. */
export const roomsToFollow = computed(() => {
  if (isForLittleOnes.value) return [];
  const justLeft = roomJustLeft();
  return myTickets.value
    .filter(
      (ticket) =>
        ticket.unsent?.length ||
        ticket.refused ||
        (ticket.seated && isUnfinished(ticket) && isRecent(ticket, 24 * HOUR)) ||
        (ticket.seated && ticket === justLeft && hasJustEnded(ticket)),
    )
    .slice(0, MAX_FOLLOWED);
});

/** The rooms that Online asks the server about: first the games in play. */
export const roomsToList = computed(() => {
  const rank = ({ seated, phase }: Ticket): number => (seated && phase === "playing" ? 0 : 1);
  return myTickets.value
    .filter((ticket) => /^\w+$/.test(ticket.room) && (isUnfinished(ticket) || hasJustEnded(ticket)))
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, MAX_LISTED);
});

/** Whether the list would offer more than the room that is on the screen. */
export function hasAnotherRoom(): boolean {
  const { route } = historyEntry();
  const shown = route?.kind === "room" && route.id;
  return Boolean(shown) && roomsToList.peek().some(({ room }) => room !== shown);
}
