import type { Command, Milliseconds, ThinkRequest } from "../../foundation/core/protocol";
import { freshSeed } from "../../foundation/core/seed";
import { askEngine } from "../engine/engine";

const THINKING_TIME: Milliseconds = 1000;

/** Plays Roboto's turns: asks the engine for a move, waits for the match's pause, and sends it. */
export class Roboto {
  #send: (move: Command) => void;
  #requestKey: string | null = null;
  #stop: (() => void) | undefined;

  constructor(send: (move: Command) => void) {
    this.#send = send;
  }

  /**
   * Starts on a request and cancels the previous one. Repeating the current request does nothing.
   */
  handle(request: ThinkRequest | null): void {
    const requestKey = request && `${request.turnId} ${request.level} ${request.position}`;
    if (requestKey === this.#requestKey) return;
    this.#requestKey = requestKey;
    this.#stop?.();
    if (!request) return;

    const { position, level, turnId, pause } = request;
    const due = performance.now() + pause;
    const question = { position, level, seed: freshSeed(), time: THINKING_TIME };
    this.#stop = askEngine("move", question, ({ cell }) => {
      const play = (): void => this.#send({ type: "play", cell, turnId });
      const wait = due - performance.now();
      if (wait <= 0) return play();
      const timer = setTimeout(play, wait);
      this.#stop = () => clearTimeout(timer);
    });
  }
}
