import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { EventKind, MatchEvent, View } from "../../foundation/core/protocol";
import { afterPaint, deferredSignal } from "../../foundation/ui/after-paint";
import { isMatchVisible } from "../navigation/visibility";

/** What has happened since the player last saw the match. */
export interface News {
  /** The match afterwards. Its events are all that have happened. */
  view: View;
  /** The match as the player last saw it. */
  before?: View;
  /** It happened behind a dialog or another screen, where the status line was not read out. */
  wasHeld?: boolean;
}

/** These put another game on the board, so that earlier events no longer matter. */
export const OPENINGS: readonly EventKind[] = ["began", "tossed", "brought-back"];

/**
 * Hands out each event of the match once, and holds it while something covers the board. Sounds,
 * announcements, the coin and the confetti all follow `current`.
 */
export class NewsFeed {
  #latest = signal<News | null>(null);
  /** Null once the board has been covered, so that nothing is replayed. A move's is a frame late. */
  readonly current: ReadonlySignal<News | null> = deferredSignal(
    this.#latest,
    (news) => news?.view.events[0]?.kind === "moved",
  );

  #view: ReadonlySignal<View>;
  #seen: View;
  #held: MatchEvent[] = [];

  constructor(view: ReadonlySignal<View>) {
    this.#view = view;
    this.#seen = view.peek();
    effect(() => {
      // Wait for the dialog to be gone: until then the live region is inert.
      if (isMatchVisible.value) afterPaint(() => this.#deliver(true));
      else untracked(() => this.#withdraw());
    });
  }

  /** Call this when the view has just changed by a step with these events. */
  add(events: MatchEvent[]): void {
    if (events.length === 0) return;
    const opensGame = events.some(({ kind }) => OPENINGS.includes(kind));
    const wasHeld = this.#held.length > 0;
    this.#held = opensGame ? events : [...this.#held, ...events];
    this.#deliver(wasHeld);
  }

  /** Call this when another window has changed the game, and has told of it there. */
  forget(): void {
    this.#held = [];
    this.#seen = this.#view.peek();
    this.#withdraw();
  }

  #withdraw(): void {
    this.#latest.value = null;
  }

  #deliver(wasHeld: boolean): void {
    if (this.#held.length === 0 || !isMatchVisible.peek()) return;
    const view = { ...this.#view.peek(), events: this.#held };
    this.#latest.value = { view, before: this.#seen, wasHeld };
    this.#seen = view;
    this.#held = [];
  }
}
