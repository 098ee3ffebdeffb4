import { signal } from "@preact/signals";
import type { NotationFault } from "../../foundation/core/protocol";

export type Notice =
  | { kind: "damaged" | "newer" | "not-saved" | "engine" | "screen" }
  | { kind: "link"; ignored: string[] }
  | ({ kind: "game" } & NotationFault);

/** What the player should know and has not yet dismissed, oldest first. */
export const notices = signal<readonly Notice[]>([]);

const told = new Set<Notice["kind"]>();

/** Each kind is told once, so that a full disk does not nag at every move. */
export function notify(notice: Notice): void {
  if (told.has(notice.kind)) return;
  told.add(notice.kind);
  notices.value = [...notices.peek(), notice];
}

export function dismiss(kind: Notice["kind"]): void {
  notices.value = notices.peek().filter((notice) => notice.kind !== kind);
}

/** The trouble is over; tell it afresh if it comes back. */
export function withdraw(kind: Notice["kind"]): void {
  if (told.delete(kind)) dismiss(kind);
}
