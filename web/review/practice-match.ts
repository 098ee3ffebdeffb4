import { type Signal, signal } from "@preact/signals";
import { stepMatch } from "../core/core";
import type { Actor, Command, Level, MatchReply, View } from "../core/protocol";
import { Roboto } from "../match/roboto";
import { playSoundOf } from "../sound/soundtrack";

/** A match that lives only in memory, so that nothing in it can reach the real one or its score. */
export class PracticeMatch {
  readonly view: Signal<View>;

  #roboto = new Roboto((move) => this.send(move, "computer"));
  #start: MatchReply;
  #save: string;

  constructor(from: string, level: Level) {
    this.#start = stepMatch({ save: null, from, command: { type: "configure", level } });
    this.#save = this.#start.save;
    this.view = signal(this.#start.view);
  }

  send(command: Command, actor: Actor = "local"): void {
    const reply = stepMatch({ save: this.#save, command, actor });
    this.#show(reply);
    playSoundOf(reply.view);
  }

  restart(): void {
    this.#show(this.#start);
  }

  end(): void {
    this.#roboto.consider(null);
  }

  #show({ save, view, pending }: MatchReply): void {
    this.#save = save;
    this.view.value = view;
    this.#roboto.consider(pending.think);
  }
}
