import { signal } from "@preact/signals";
import type { VNode } from "preact";

export type Notice =
  | { kind: "damaged" | "newer" | "not-saved" | "engine" | "screen" | "language" }
  /** The code that has the sentence brings its texts. */
  | { kind: "record" | "link" | "game"; sentence(): string };

/** The notices that the player has not dismissed yet, oldest first. */
export const notices = signal<readonly Notice[]>([]);

/** News that belongs to no screen, such as a friend joining a room. Every screen's tray shows it. */
export const banner = signal<VNode | undefined>(undefined);

const shownKinds = new Set<Notice["kind"]>();

/** Each kind of notice is shown only once, so that full storage is not reported at every move. */
export function notify(notice: Notice): void {
  if (shownKinds.has(notice.kind)) return;
  shownKinds.add(notice.kind);
  notices.value = [...notices.peek(), notice];
}

export function dismiss(kind: Notice["kind"]): void {
  notices.value = notices.peek().filter((notice) => notice.kind !== kind);
}

/** Removes a notice whose cause has gone, and lets it be shown again if the cause returns. */
export function resetNotice(kind: Notice["kind"]): void {
  if (shownKinds.delete(kind)) dismiss(kind);
}

/** Unlike other notices this comes back, because each failure answers a tap. */
export function reportLoadFailure(): void {
  resetNotice("screen");
  notify({ kind: "screen" });
}
