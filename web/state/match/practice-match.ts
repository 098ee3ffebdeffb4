import { type Signal, signal } from "@preact/signals";
import { askMatch, stepMatch } from "../../foundation/core/core";
import type { Actor, Command, SettingsChange, View } from "../../foundation/core/protocol";
import { playSoundOf } from "../sound/match-sounds";
import { Roboto } from "./roboto";

/** A match with a save of its own, so it cannot affect the real match or its score. */
export class PracticeMatch {
  readonly view: Signal<View>;

  #roboto = new Roboto((move) => this.send(move, "computer"));
  #save: string;
  #onSave: (save: string) => void;

  /** It goes on from `saved` if that can be read, and otherwise starts at `from`, or afresh. */
  constructor(
    { from, ...settings }: SettingsChange & { from?: string },
    saved: string | undefined,
    onSave: (save: string) => void,
  ) {
    const resumed = saved === undefined ? undefined : askMatch({ save: saved });
    const { save, view, pending } =
      resumed && !("error" in resumed)
        ? resumed
        : stepMatch({
            save: null,
            ...(from && { from }),
            command: { type: "configure", ...settings },
          });
    this.#save = save;
    this.#onSave = onSave;
    this.view = signal(view);
    this.#roboto.handle(pending.think);
  }

  send(command: Command, actor: Actor = "local"): void {
    const { save, view, pending } = stepMatch({ save: this.#save, command, actor });
    this.#save = save;
    this.#onSave(save);
    this.view.value = view;
    this.#roboto.handle(pending.think);
    playSoundOf(view);
  }

  end(): void {
    this.#roboto.handle(null);
  }
}
