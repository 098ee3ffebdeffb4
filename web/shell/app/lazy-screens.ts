// The code of the other screens is fetched when one is first opened, to keep the first visit small.

import { signal } from "@preact/signals";
import { type Screen, screen } from "../../state/navigation/navigation";
import { notify, withdraw } from "../../state/notices/notices";

export const coach = signal<typeof import("./coach-screens") | null>(null);
export const online = signal<typeof import("../../features/online/room-screen") | null>(null);

export async function fetchCodeOf(wanted: Screen | null): Promise<void> {
  if (!wanted) return;
  withdraw("screen");
  try {
    if (wanted.kind === "room") online.value = await import("../../features/online/room-screen");
    else coach.value = await import("./coach-screens");
  } catch {
    notify({ kind: "screen" });
    if (screen.peek() !== wanted) return;
    // A room's link may be the first entry in the history, and a reload should try it again.
    if (wanted.kind === "room" && wanted.id) screen.value = null;
    else history.back();
  }
}
