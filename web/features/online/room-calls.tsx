// Tells a player who is elsewhere in the page that one of their rooms, or their class, wants them.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Room } from "../../foundation/core/room-protocol";
import { onlineWords } from "../../state/i18n/online-words";
import { words } from "../../state/i18n/words";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { currentRoute, navigate } from "../../state/navigation/navigation";
import { banner } from "../../state/notices/notices";
import { currentClass } from "../../state/rooms/class-tickets";
import { ticketFor, updateTicket } from "../../state/rooms/tickets";
import { playSound } from "../../state/sound/play-sound";
import {
  backgroundRooms,
  connectBackgroundRooms,
  isListShown,
  shownRoom,
} from "./background-rooms";
import { type Call, CallBar } from "./call-bar";
import { enqueue } from "./outbox";
import { playersIn } from "./perspective";
import { hasUnseenEnd } from "./room-connection";
import { roomSentence } from "./sentences";

/** The keys of the calls that have been settled since the page loaded. */
const answered = signal<readonly string[]>([]);

function callTo(room: Room, kind: string, sentence: string): Call {
  const key = `${room.room} ${room.view.turnId} ${kind}`;
  return {
    key,
    sentence,
    face: room.players.two?.character,
    action: {
      label: onlineWords.value.goToRoom,
      run: () => navigate({ kind: "room", id: room.room }),
    },
    close() {
      answered.value = [...answered.peek(), key];
    },
  };
}

const isOpen = (call: Call | undefined): call is Call =>
  call !== undefined && !answered.value.includes(call.key);

/** The news that a room's own screen shows too: a refused command, or the offer of a new room. */
export function newsOf(room: Room): Call | undefined {
  const text = onlineWords.value;
  const refused = ticketFor(room.room)?.refused;
  if (refused) {
    return {
      key: `${room.room} ${refused}`,
      sentence: text.refused[refused],
      close: () => updateTicket(room.room, () => ({ refused: undefined })),
    };
  }
  const id = room.nextRoom;
  // An offer that has been taken up stays only on its own room's screen.
  if (!id || (ticketFor(id) && room.room !== shownRoom.value)) return undefined;
  const offer = {
    ...callTo(room, id, text.hasNewRoom(playersIn(room).two.name)),
    action: { label: text.goToNewRoom, run: () => navigate({ kind: "room", id }) },
  };
  return isOpen(offer) ? offer : undefined;
}

function callOf(room: Room): Call | undefined {
  const text = onlineWords.value;
  const { view, players } = room;
  if (!room.you || !players.one?.away || !players.two) return undefined;
  const { name } = playersIn(room).two;
  if (view.over && hasUnseenEnd(ticketFor(room.room))) {
    const result = callTo(room, "over", text.ended(roomSentence(room, playersIn(room))));
    const close = (): void => updateTicket(room.room, () => ({ phase: "over" }));
    return newsOf(room) ?? { ...result, close };
  }
  if (view.rematch === "two") {
    const run = (): void => {
      enqueue(room.room, { type: "rematch", turnId: view.turnId });
      navigate({ kind: "room", id: room.room });
    };
    const action = { label: words.value.actions.playAgain, run };
    return newsOf(room) ?? { ...callTo(room, "again", `${name}: ${text.again}`), action };
  }
  const isNew = room.needsSeen && !view.board.last && !isRematch(room);
  if (players.two.away) return newsOf(room) ?? (isNew ? joinedAndLeft(room, name) : undefined);
  // The friend is being called to the new room. A call the other way would have them swap rooms.
  const route = currentRoute.value;
  const isReplaced = route?.kind === "room" && route.invites === room.room;
  if (isReplaced && !view.clock?.running) return newsOf(room);
  const isAwaited = room.waitingFor === "one" || view.seats.one.toMove || room.needsSeen;
  const sentence = isNew ? text.joined(name) : isAwaited && text.waitsForYou(name);
  return newsOf(room) ?? (sentence ? callTo(room, "waits", sentence) : undefined);
}

/** Nobody is waiting in the room, so one visit settles it. */
function joinedAndLeft(room: Room, name: string): Call {
  const call = callTo(room, "left", onlineWords.value.joinedAndLeft(name));
  const run = (): void => {
    call.close();
    navigate({ kind: "room", id: room.room });
  };
  return { ...call, action: { label: onlineWords.value.goToRoom, run } };
}

function isRematch({ view }: Room): boolean {
  return !view.over && view.seats.one.wins + view.seats.two.wins + view.draws > 0;
}

/** A tap on Back leaves a tournament, and its clock runs on. */
function callToClass(): Call | undefined {
  const code = currentClass()?.code;
  const route = currentRoute.value;
  // The set-up has the call too, for a teacher who is looking for the way back.
  const isInTournament = route?.kind === "tournament" && (route.code || route.token);
  if (!code || isInTournament || isForLittleOnes.value) return undefined;
  const { title, enter } = onlineWords.value.class;
  const key = route?.kind === "tournament" ? `${code} set-up` : code;
  return {
    key,
    sentence: `${title}: ${code}`,
    action: { label: enter, run: () => navigate({ kind: "tournament", code }) },
    close() {
      answered.value = [...answered.peek(), key];
    },
  };
}

const rooms = computed(() =>
  [...backgroundRooms.value.values()].flatMap(({ room }) => room.value ?? []),
);

const call = computed(() => {
  // A call would cover the news that a move in the room on the screen was refused.
  const mustWait = isListShown.value || (shownRoom.value && ticketFor(shownRoom.value)?.refused);
  return mustWait ? undefined : [...rooms.value.map(callOf), callToClass()].find(isOpen);
});
const callKey = computed(() => call.value?.key);

/** A player who asked for a rematch and went to Review is taken back, once, when it begins. */
function bringBackReviewer(): void {
  const kind = currentRoute.value?.kind;
  if (kind !== "review" && kind !== "practice") return;
  for (const room of rooms.value) {
    const isAwaited = room.needsSeen && room.players.one?.away && !room.players.two?.away;
    const back = callTo(room, "rematch", "");
    if (isAwaited && isRematch(room) && !room.view.board.last && isOpen(back)) {
      back.close();
      back.action?.run();
    }
  }
}

/** Call once. */
export function followMyRooms(): void {
  connectBackgroundRooms();
  effect(bringBackReviewer);
  effect(() => {
    banner.value = call.value && <CallBar call={call.value} />;
  });
  effect(() => {
    if (callKey.value) untracked(() => playSound("knock"));
  });
}
