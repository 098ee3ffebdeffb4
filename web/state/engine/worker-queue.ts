import type { Milliseconds } from "../../foundation/core/protocol";
import { notify, resetNotice } from "../notices/notices";

/**
 * A worker can die with no error event. The timeout grows with each try, in case of a slow load.
 */
const ANSWER_TIMEOUT: Milliseconds = 3000;
const MAX_TRIES = 3;
/** A review counts nodes and not time, so a slow device may need many times as long. */
const REVIEW_SLOWDOWN = 15;
/** How much of an attachment a slow device reads in a millisecond. */
const CHARACTERS_PER_MS = 300;

interface Message {
  ask: string;
  time?: Milliseconds;
  attachment?: string;
}

interface Job {
  message: Message;
  tries: number;
  /** Gone once the job is cancelled. */
  answer: ((answer: never) => void) | undefined;
}

/** Questions for one worker, in turn. If it fails, it is replaced and the question is asked again. */
export class WorkerQueue {
  #newWorker: () => Worker;
  #keepsWorker: boolean;
  /** The worker is answering the first job. */
  #jobs: Job[] = [];
  #worker: Worker | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** Unless it `keepsWorker`, it has one only while there are questions. */
  constructor(newWorker: () => Worker, { keepsWorker }: { keepsWorker: boolean }) {
    this.#newWorker = newWorker;
    this.#keepsWorker = keepsWorker;
  }

  ask(message: Message, answer: (answer: never) => void): () => void {
    const job: Job = { message, tries: 0, answer };
    this.#jobs.push(job);
    if (this.#jobs[0] === job) this.#sendFirst();
    return () => this.#cancel(job);
  }

  warmUp(): void {
    try {
      this.#worker ??= this.#startWorker();
    } catch {
      // The next question finds that there is no worker, and reports the failure.
    }
  }

  retry(): void {
    if (this.#jobs[0]) this.#jobs[0].tries = 0;
    this.#replaceWorker();
  }

  #cancel(job: Job): void {
    job.answer = undefined;
    const isBeingAnswered = this.#jobs[0] === job;
    // A slice of an analysis ends in a moment, and the worker's tables are worth that wait.
    if (isBeingAnswered && job.message.ask === "analyse" && job.tries === 1) return;
    this.#jobs = this.#jobs.filter((other) => other !== job);
    // A busy worker does not receive messages, so the only way to stop it is to terminate it.
    if (isBeingAnswered) this.#replaceWorker();
  }

  #startWorker(): Worker {
    const started = this.#newWorker();
    started.onerror = () => this.#replaceWorker();
    started.onmessage = ({ data }: MessageEvent<object | null>) => {
      if (!data || "error" in data) return this.#replaceWorker();
      const job = this.#jobs.shift();
      if (!this.#keepsWorker) this.#endWorker();
      this.#sendFirst();
      job?.answer?.(data as never);
    };
    return started;
  }

  #endWorker(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }

  #replaceWorker(): void {
    this.#endWorker();
    this.#jobs = this.#jobs.filter(({ answer }) => answer);
    this.#sendFirst();
  }

  #sendFirst(): void {
    clearTimeout(this.#watchdog);
    this.#setFailed(false);
    const job = this.#jobs[0];
    if (!job) return;
    if (++job.tries <= MAX_TRIES) this.warmUp();
    if (!this.#worker) {
      this.#setFailed(true);
      return;
    }
    this.#worker.postMessage(job.message);
    this.#watchdog = setTimeout(
      // The last try reports a failure but keeps waiting, so that a very slow network still succeeds.
      () => (job.tries < MAX_TRIES ? this.#replaceWorker() : this.#setFailed(true)),
      workingTime(job.message) + ANSWER_TIMEOUT * job.tries,
    );
  }

  #setFailed(hasFailed: boolean): void {
    if (hasFailed) failedQueues.add(this);
    else failedQueues.delete(this);
    if (failedQueues.size > 0) notify({ kind: "engine" });
    else resetNotice("engine");
  }
}

/** One notice stands for all of them. */
const failedQueues = new Set<WorkerQueue>();

function workingTime({ ask, time = 0, attachment = "" }: Message): Milliseconds {
  return time * (ask === "review" ? REVIEW_SLOWDOWN : 1) + attachment.length / CHARACTERS_PER_MS;
}
