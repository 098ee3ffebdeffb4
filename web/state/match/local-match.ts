import { effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import { askMatch, stepMatch } from "../../foundation/core/core";
import type {
  Actor,
  Command,
  MatchReply,
  Pending,
  SettingsChange,
  View,
} from "../../foundation/core/protocol";
import { deferredSignal } from "../../foundation/ui/after-paint";
import { isMatchVisible, isTabVisible } from "../navigation/visibility";
import { StoredText, type Validity } from "../storage/stored-text";
import { Roboto } from "./roboto";

/**
 * Runs the match on this device. The core makes every decision. This class passes it the save, the
 * time and each command, stores the result, and schedules the timers and Roboto's moves.
 */
export class LocalMatch {
  /** The current view. The board and the status line read this, so that a tap shows at once. */
  readonly latest: Signal<View>;
  /** The same view, but one frame late after a move. The rest of the page reads this. */
  readonly view: ReadonlySignal<View>;

  #roboto = new Roboto((move) => this.send(move, "computer"));
  #stored = new StoredText("tictactoe.match", validate);
  #deadlineTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.latest = signal(this.#step(null, "local").view);
    this.view = deferredSignal(this.latest, ({ events }) => events[0]?.kind === "moved");
    // With two windows open, only the focused one may resume a paused match.
    this.#stored.watch(() => this.#reload(document.hasFocus()));
    addEventListener("focus", () => this.#reload(true));
    effect(() => {
      // Read both signals: Roboto keeps playing behind a dialog, but not in a hidden tab.
      const isAway = !isTabVisible.value || !isMatchVisible.value;
      untracked(() => (isAway ? this.send({ type: "pause" }) : this.#reload(true)));
    });
  }

  send(command: Command, actor: Actor = "local"): void {
    this.#show(this.#step(command, actor));
  }

  configure(change: SettingsChange): void {
    this.send({ type: "configure", ...change });
  }

  /**
   * Reloads the match, which another tab may have changed. Resumes it if it is paused and visible.
   */
  #reload(mayResume: boolean): void {
    const reply = this.#step(null, "local");
    if (reply.view.paused && mayResume && isMatchVisible.peek()) this.send({ type: "resume" });
    else this.#show(reply);
  }

  #show({ view, pending }: MatchReply): void {
    // Skip an unchanged view: it has no events, and would replace one whose events are not shown
    // yet.
    if (!isSameView(view, this.latest.peek())) this.latest.value = view;
    this.#schedule(pending);
  }

  #schedule({ deadline, think }: Pending): void {
    clearTimeout(this.#deadlineTimer);
    if (deadline !== null && isMatchVisible.peek()) {
      this.#deadlineTimer = setTimeout(() => this.send({ type: "tick" }), deadline - Date.now());
    }
    this.#roboto.handle(isTabVisible.peek() ? think : null);
  }

  #step(command: Command | null, actor: Actor): MatchReply {
    const reply = stepMatch({ save: this.#stored.read(), command, actor });
    this.#stored.write(reply.save);
    return reply;
  }
}

function validate(save: string): Validity {
  const answer = askMatch({ save });
  if (!("error" in answer)) return "valid";
  return answer.error === "newer-save" ? "newer" : "damaged";
}

function isSameView(a: View, b: View): boolean {
  return a.revision === b.revision && a.position === b.position;
}
