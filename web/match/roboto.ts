import { notify, withdraw } from "../app/notices";
import type { CellName, Milliseconds, ThinkRequest } from "../core/protocol";
import { freshSeed } from "../core/seed";
import { Engine } from "./engine";

const THINKING_TIME: Milliseconds = 1000;
/** A worker can die without a word. The wait grows each time, in case it is only slow to load. */
const PATIENCE: Milliseconds = 4000;
const TRIES = 3;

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

    for (let attempt = 1; attempt <= TRIES; attempt++) {
      // The last try is never cut short, so that the slowest network still gets there.
      const giveUp = attempt < TRIES ? () => this.#engine.cancel() : reportTrouble;
      this.#timer = setTimeout(giveUp, PATIENCE * attempt);
      const answer = await this.#engine.ask({ ask: "move", ...question });
      if (request !== this.#request) return;
      clearTimeout(this.#timer);
      if (answer && "cell" in answer) {
        const play = (): void => this.#play(answer.cell, turnId);
        const wait = due - performance.now();
        if (wait > 0) this.#timer = setTimeout(play, wait);
        else play();
        return;
      }
    }
    reportTrouble();
  }
}

function identify(request: ThinkRequest | null): string | null {
  return request && `${request.turnId} ${request.level} ${request.position}`;
}

function reportTrouble(): void {
  notify({ kind: "engine" });
}
