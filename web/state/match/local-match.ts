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
import { followBehind } from "../../foundation/ui/after-paint";
import { isVisible, isWatched } from "../navigation/visibility";
import { Slot, type Verdict } from "../storage/stored-text";
import { Roboto } from "./roboto";

/**
 * The host of the match on this device. The core decides everything; this class brings it the
 * save, the time and the commands, and does what it says is pending.
 */
export class LocalMatch {
  /** For the board and its status, which must agree and show a tap at once. */
  readonly latest: Signal<View>;
  /** For all else. After a move it is a moment behind. */
  readonly view: ReadonlySignal<View>;

  #roboto = new Roboto((move) => this.send(move, "computer"));
  #slot = new Slot("tictactoe.match", judge);
  #alarm: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.latest = signal(this.#step(null, "local").view);
    this.view = followBehind(this.latest, ({ events }) => events[0]?.kind === "moved");
    // Of two windows side by side, the one in use says whether time runs.
    this.#slot.watch(() => this.#catchUp(document.hasFocus()));
    addEventListener("focus", () => this.#catchUp(true));
    effect(() => {
      // Depending on both, because Roboto plays on behind a dialog but not in a hidden tab.
      const isAway = !isVisible.value || !isWatched.value;
      untracked(() => (isAway ? this.send({ type: "pause" }) : this.#catchUp(true)));
    });
  }

  send(command: Command, actor: Actor = "local"): void {
    this.#show(this.#step(command, actor));
  }

  configure(change: SettingsChange): void {
    this.send({ type: "configure", ...change });
  }

  /** Shows what another tab did. If that tab paused the match and this one is watched, play on. */
  #catchUp(mayResume: boolean): void {
    const reply = this.#step(null, "local");
    if (reply.view.paused && mayResume && isWatched.peek()) this.send({ type: "resume" });
    else this.#show(reply);
  }

  #show({ view, pending }: MatchReply): void {
    // The same view again would lose its events before they were shown.
    if (!isSameView(view, this.latest.peek())) this.latest.value = view;
    this.#schedule(pending);
  }

  #schedule({ deadline, think }: Pending): void {
    clearTimeout(this.#alarm);
    if (deadline !== null && isWatched.peek()) {
      this.#alarm = setTimeout(() => this.send({ type: "tick" }), deadline - Date.now());
    }
    this.#roboto.consider(isVisible.peek() ? think : null);
  }

  #step(command: Command | null, actor: Actor): MatchReply {
    const reply = stepMatch({ save: this.#slot.read(), command, actor });
    this.#slot.write(reply.save);
    return reply;
  }
}

function judge(save: string): Verdict {
  const answer = askMatch({ save });
  if (!("error" in answer)) return "fine";
  return answer.error === "newer-save" ? "newer" : "damaged";
}

function isSameView(a: View, b: View): boolean {
  return a.revision === b.revision && a.position === b.position;
}
