import { effect, type Signal, signal, untracked } from "@preact/signals";
import { isVisible, isWatched } from "../app/attention";
import type { Ask } from "../core/module";
import type {
  Actor,
  Command,
  MatchAnswer,
  MatchReply,
  MatchRequest,
  Pending,
  SettingsChange,
  View,
} from "../core/protocol";
import { freshSeed } from "../core/seed";
import { Slot, type Verdict } from "../storage/slot";
import { Roboto } from "./roboto";

/**
 * The host of a match on this device. The core decides everything; this class brings it the
 * save, the time and the commands, and does what it says is pending.
 */
export class LocalMatch {
  readonly view: Signal<View>;
  readonly roboto = new Roboto((cell, turnId) =>
    this.send({ type: "play", cell, turnId }, "computer"),
  );

  #core: Ask<MatchRequest, MatchAnswer>;
  #slot = new Slot("tictactoe.match", (save) => this.#judge(save));
  #alarm: ReturnType<typeof setTimeout> | undefined;

  constructor(core: Ask<MatchRequest, MatchAnswer>) {
    this.#core = core;
    this.view = signal(this.#step(null, "local").view);
    this.#slot.watch(() => this.#catchUp());
    effect(() => {
      // Depending on both, because Roboto plays on behind a dialog but not in a hidden tab.
      const isAway = !isVisible.value || !isWatched.value;
      untracked(() => (isAway ? this.send({ type: "pause" }) : this.#catchUp()));
    });
  }

  send(command: Command, actor: Actor = "local"): void {
    this.#show(this.#step(command, actor));
  }

  configure(change: SettingsChange): void {
    this.send({ type: "configure", ...change });
  }

  /** Whether the core would take these settings, which may come from a link or a text box. */
  accepts(change: Record<string, string>): boolean {
    return !("error" in this.#ask(null, { type: "configure", ...change }, "local"));
  }

  /** Shows what another tab did. If that tab paused the match and this one is watched, play on. */
  #catchUp(): void {
    const reply = this.#step(null, "local");
    if (reply.view.paused && isWatched.peek()) this.send({ type: "resume" });
    else this.#show(reply);
  }

  #show({ view, pending }: MatchReply): void {
    // The same view again would lose its events before they were shown.
    if (!isSameView(view, this.view.peek())) this.view.value = view;
    this.#schedule(pending);
  }

  #schedule({ deadline, think }: Pending): void {
    clearTimeout(this.#alarm);
    if (deadline !== null && isWatched.peek()) {
      this.#alarm = setTimeout(() => this.send({ type: "tick" }), deadline - Date.now());
    }
    this.roboto.consider(isVisible.peek() ? think : null);
  }

  #step(command: Command | null, actor: Actor): MatchReply {
    const answer = this.#ask(this.#slot.read(), command, actor);
    if ("error" in answer) throw new Error(answer.message);
    this.#slot.write(answer.save);
    return answer;
  }

  #judge(save: string): Verdict {
    const answer = this.#ask(save, null, "local");
    if (!("error" in answer)) return "fine";
    return answer.error === "newer-save" ? "newer" : "damaged";
  }

  #ask(save: string | null, command: Command | null, actor: Actor): MatchAnswer {
    return this.#core({ save, now: Date.now(), seed: freshSeed(), actor, command });
  }
}

function isSameView(a: View, b: View): boolean {
  return a.revision === b.revision && a.position === b.position;
}
