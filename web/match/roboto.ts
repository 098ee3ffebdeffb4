import { notify, withdraw } from "../app/notices";
import type { CellName, Milliseconds, ThinkRequest } from "../core/protocol";
import { freshSeed } from "../core/seed";
import { Engine } from "./engine";

const THINKING_TIME: Milliseconds = 1000;
/** A worker can die without a word. The wait doubles each time, in case it is only slow to load. */
const FIRST_PATIENCE: Milliseconds = 4000;
const TRIES = 4;

/** Answers the match's requests to think: asks the engine, waits out the pause, and plays once. */
export class Roboto {
  #engine = new Engine();
  #play: (cell: CellName, turnId: number) => void;
  #request: ThinkRequest | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(play: (cell: CellName, turnId: number) => void) {
    this.#play = play;
  }

  warmUp(): void {
    this.#engine.warmUp();
  }

  /** Drops any other thought. The request in hand, given again, carries on undisturbed. */
  consider(request: ThinkRequest | null): void {
    if (identify(request) === identify(this.#request)) return;
    this.#request = request;
    this.retry();
  }

  retry(): void {
    // A new object, by which an answer to the old one knows that it is not wanted.
    this.#request &&= { ...this.#request };
    clearTimeout(this.#timer);
    this.#engine.cancel();
    withdraw("engine");
    if (this.#request) void this.#think(this.#request);
  }

  async #think(request: ThinkRequest): Promise<void> {
    const { position, level, turnId, pause } = request;
    const due = performance.now() + pause;
    const question = { position, level, seed: freshSeed(), time: THINKING_TIME };

    for (let attempt = 0; attempt < TRIES; attempt++) {
      this.#timer = setTimeout(() => this.#engine.cancel(), FIRST_PATIENCE * 2 ** attempt);
      const answer = await this.#engine.ask({ ask: "move", ...question });
      if (request !== this.#request) return;
      clearTimeout(this.#timer);
      if (answer && "cell" in answer) {
        const wait = Math.max(0, due - performance.now());
        this.#timer = setTimeout(() => this.#play(answer.cell, turnId), wait);
        return;
      }
    }
    notify({ kind: "engine" });
  }
}

function identify(request: ThinkRequest | null): string | null {
  return request && `${request.turnId} ${request.level} ${request.position}`;
}
