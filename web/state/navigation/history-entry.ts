// What the page keeps in each entry of the browser's history.

import type { DialogName } from "./dialogs";
import type { Route } from "./routes";

export interface HistoryEntry {
  route: Route | null;
  /**
   * Set in an entry that was added for a dialog, above the entry of the same screen. It is null
   * once the dialog has closed. Such an entry stays, because only `history.back()` could remove it,
   * and that would race with whatever the player does next.
   */
  dialog?: DialogName | null;
  /** One more than that of the entry before. It tells Back from Forward. */
  depth: number;
}

let current = read();

export function historyEntry(): HistoryEntry {
  return current;
}

export function pushEntry(entry: Omit<HistoryEntry, "depth">): void {
  current = { ...entry, depth: current.depth + 1 };
  history.pushState(current, "", urlOf(current.route));
}

export function updateEntry(change: Partial<HistoryEntry>): void {
  current = { ...current, ...change };
  history.replaceState(current, "", urlOf(current.route));
}

/** Calls `listener` after Back or Forward, with the entry that was left. */
export function onTraversal(listener: (left: HistoryEntry) => void): void {
  addEventListener("popstate", () => {
    const left = current;
    current = read();
    listener(left);
  });
}

function read(): HistoryEntry {
  // A fresh visit has no state, and a page of release 1 stored the bare route.
  const state: HistoryEntry | Route | null = history.state;
  return state && "depth" in state ? state : { route: state, depth: 0 };
}

function urlOf(route: Route | null): URL {
  const url = new URL(location.href);
  for (const name of ["room", "join"]) url.searchParams.delete(name);
  if (route?.kind === "room" && route.id) url.searchParams.set("room", route.id);
  if (route?.kind === "tournament" && route.code) url.searchParams.set("join", route.code);
  return url;
}
