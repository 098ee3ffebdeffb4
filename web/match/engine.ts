import type { MoveAnswer, MoveQuestion } from "../core/protocol";

/** The thinking half of the core, in a worker so that it never blocks the page. */
export class Engine {
  #worker: Worker | undefined;
  #settle: ((answer: MoveAnswer | null) => void) | undefined;

  /** Loads the engine ahead of its first question. */
  warmUp(): void {
    try {
      this.#worker ??= this.#start();
    } catch {
      // `ask` finds that there is no worker, and says so.
    }
  }

  /** One question at a time. Gives null if the worker fails or is stopped. */
  ask(question: MoveQuestion): Promise<MoveAnswer | null> {
    this.cancel();
    this.warmUp();
    const worker = this.#worker;
    if (!worker) return Promise.resolve(null);
    worker.postMessage(question);
    return new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  /** A busy worker hears no messages, so the only way to stop it is to end it. */
  cancel(): void {
    if (this.#settle) this.#finish(null);
  }

  #start(): Worker {
    const worker = new Worker(new URL("./engine.worker.ts", import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<MoveAnswer | null>) => this.#finish(data);
    worker.onerror = () => this.#finish(null);
    return worker;
  }

  #finish(answer: MoveAnswer | null): void {
    if (!answer && this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#settle?.(answer);
    this.#settle = undefined;
  }
}
