// The code of the other screens is fetched when one is first opened, to keep the first visit small.

import { signal } from "@preact/signals";
import { currentRoute, type Route } from "../../state/navigation/navigation";
import { notify, resetNotice } from "../../state/notices/notices";

export const coachModule = signal<typeof import("./coach-screens") | null>(null);
export const roomModule = signal<typeof import("../../features/online/room-screen") | null>(null);

export async function loadScreenCode(wanted: Route | null): Promise<void> {
  if (!wanted) return;
  resetNotice("screen");
  try {
    if (wanted.kind === "room") {
      roomModule.value = await import("../../features/online/room-screen");
    } else {
      coachModule.value = await import("./coach-screens");
    }
  } catch {
    notify({ kind: "screen" });
    if (currentRoute.peek() !== wanted) return;
    // Do not go back: a room's link may be the first history entry, and a reload should retry it.
    if (wanted.kind === "room" && wanted.id) currentRoute.value = null;
    else history.back();
  }
}
