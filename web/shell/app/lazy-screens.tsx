// The code of the other screens is fetched when one is first opened, to keep the first visit small.

import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { PresetName } from "../../features/settings/preset-names";
import { applyPreset } from "../../features/settings/presets";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import { loadWithStyles } from "../../foundation/ui/lost-styles";
import type { LocalMatch } from "../../state/match/local-match";
import { currentRoute, leaveUnloadedScreen } from "../../state/navigation/navigation";
import type { Route } from "../../state/navigation/routes";
import { reportLoadFailure, resetNotice } from "../../state/notices/notices";
import { currentClass } from "../../state/rooms/class-tickets";
import { roomsToFollow } from "../../state/rooms/my-rooms";

const coachModule = signal<typeof import("./coach-screens") | null>(null);
const roomModule = signal<typeof import("../../features/online/room-screen") | null>(null);
const tournamentModule = signal<
  typeof import("../../features/tournament/tournament-screen") | null
>(null);
export const littleOnesModule = signal<
  typeof import("../../features/little-ones/little-ones-screen") | null
>(null);

async function fetchLittleOnesCode(): Promise<void> {
  const code = await loadWithStyles(() => import("../../features/little-ones/little-ones-screen"));
  if (!littleOnesModule.peek()) code.keepLittleOnesIn();
  littleOnesModule.value = code;
}

export async function loadLittleOnesCode(isWanted: boolean): Promise<void> {
  if (isWanted) await fetchLittleOnesCode().catch(reportLoadFailure);
}

/** Little ones waits for its screen, so that it never seems to be on before it is locked. */
export async function choosePreset(name: PresetName, match: LocalMatch): Promise<void> {
  if (name === "little") await fetchLittleOnesCode();
  applyPreset(name, match);
}

async function loadRoomCode(): Promise<void> {
  const code = await loadWithStyles(() => import("../../features/online/room-screen"));
  if (!roomModule.peek()) code.followMyRooms();
  roomModule.value = code;
}

/** Loads the online code as soon as a room or a class may call the player, and not before. */
export function loadCodeForMyRooms(): void {
  effect(() => {
    const mayBeCalled = roomsToFollow.value.length > 0 || currentClass();
    // Nobody is waiting for this, so a failure is reported only if Online is opened.
    if (mayBeCalled && !roomModule.peek()) loadRoomCode().catch(() => undefined);
  });
}

export async function loadScreenCode(wanted: Route | null): Promise<void> {
  if (!wanted) return;
  resetNotice("screen");
  try {
    if (!IS_ONE_FILE && wanted.kind === "room") {
      await loadRoomCode();
    } else if (!IS_ONE_FILE && wanted.kind === "tournament") {
      tournamentModule.value = await loadWithStyles(
        () => import("../../features/tournament/tournament-screen"),
      );
    } else {
      coachModule.value = await loadWithStyles(() => import("./coach-screens"));
    }
  } catch {
    reportLoadFailure();
    if (currentRoute.peek() === wanted) leaveUnloadedScreen();
  }
}

/** Any screen other than the local game. Null until its code has loaded. */
export function otherScreen(route: Route, match: LocalMatch): JSX.Element | null {
  if (route.kind === "room") {
    const code = roomModule.value;
    return code && <code.RoomScreen key={route} route={route} match={match} />;
  }
  if (route.kind === "tournament") {
    const code = tournamentModule.value;
    return code && <code.TournamentScreen key={route} route={route} match={match} />;
  }
  const code = coachModule.value;
  return code && <code.CoachScreen key={route} route={route} match={match} />;
}

/** Opens a pasted or dropped record on the analysis board. */
export async function openRecord(record: File | string): Promise<void> {
  (await loadWithStyles(() => import("./coach-screens"))).openRecord(record);
}
