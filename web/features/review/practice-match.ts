import { type Signal, signal } from "@preact/signals";
import { stepMatch } from "../../foundation/core/core";
import type { Actor, Command, Level, View } from "../../foundation/core/protocol";
import { Roboto } from "../../state/match/roboto";
import { playSoundOf } from "../../state/sound/match-sounds";

/** A match that is never stored, so it cannot affect the real match or its score. */
export class PracticeMatch {
  readonly view: Signal<View>;

  #roboto = new Roboto((move) => this.send(move, "computer"));
  #save: string;

  constructor(from: string, level: Level) {
    const { save, view } = stepMatch({ save: null, from, command: { type: "configure", level } });
    this.#save = save;
    this.view = signal(view);
  }

  send(command: Command, actor: Actor = "local"): void {
    const { save, view, pending } = stepMatch({ save: this.#save, command, actor });
    this.#save = save;
    this.view.value = view;
    this.#roboto.handle(pending.think);
    playSoundOf(view);
  }

  end(): void {
    this.#roboto.handle(null);
  }
}
