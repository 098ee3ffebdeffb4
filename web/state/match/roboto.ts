import type { Command, Milliseconds, ThinkRequest } from "../../foundation/core/protocol";
import { freshSeed } from "../../foundation/core/seed";
import { ask } from "../engine/engine";

const THINKING_TIME: Milliseconds = 1000;

/** Answers a match's requests to think: asks the engine, waits out the pause, and plays once. */
export class Roboto {
  #send: (move: Command) => void;
  #thought: string | null = null;
  #stop: (() => void) | undefined;

  constructor(send: (move: Command) => void) {
    this.#send = send;
  }

  /** Drops any other thought. The request in hand, given again, carries on undisturbed. */
  consider(request: ThinkRequest | null): void {
    const thought = request && `${request.turnId} ${request.level} ${request.position}`;
    if (thought === this.#thought) return;
    this.#thought = thought;
    this.#stop?.();
    if (!request) return;

    const { position, level, turnId, pause } = request;
    const due = performance.now() + pause;
    const question = { position, level, seed: freshSeed(), time: THINKING_TIME };
    this.#stop = ask("move", question, ({ cell }) => {
      const play = (): void => this.#send({ type: "play", cell, turnId });
      const wait = due - performance.now();
      if (wait <= 0) return play();
      const timer = setTimeout(play, wait);
      this.#stop = () => clearTimeout(timer);
    });
  }
}
