// The client of engine.wasm, which runs in one Web Worker so that it never blocks the page.
// Questions are queued. If the worker fails, it is replaced and the question is asked again.

import type { Questions } from "../../foundation/core/engine-protocol";
import type { Milliseconds } from "../../foundation/core/protocol";
import { notify, resetNotice } from "../notices/notices";

export type Topic = keyof Questions;
export type Question<T extends Topic> = Questions[T][0];
export type Answer<T extends Topic> = Questions[T][1];

/**
 * A worker can die with no error event. The timeout grows with each try, in case of a slow load.
 */
const ANSWER_TIMEOUT: Milliseconds = 3000;
const MAX_TRIES = 3;
/** A review counts nodes and not time, so a slow device may need several times as long. */
const REVIEW_SLOWDOWN = 5;

interface Job {
  message: { ask: Topic; time?: Milliseconds };
  tries: number;
  answer(answer: never): void;
}

/** The queue. The worker is answering the first job. */
let jobs: Job[] = [];
let worker: Worker | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;

/**
 * Queues a question, and calls `answer` once with the result. Returns a function that cancels it.
 */
export function askEngine<T extends Topic>(
  topic: T,
  question: Question<T>,
  answer: (answer: Answer<T>) => void,
): () => void {
  const job: Job = { message: { ask: topic, ...question }, tries: 0, answer };
  jobs.push(job);
  if (jobs[0] === job) sendFirst();
  return () => {
    const isBeingAnswered = jobs[0] === job;
    jobs = jobs.filter((other) => other !== job);
    if (!isBeingAnswered) return;
    // A busy worker does not receive messages, so the only way to cancel is to terminate it.
    endWorker();
    sendFirst();
  };
}

/** Loads the engine ahead of its first question. */
export function warmUpEngine(): void {
  try {
    worker ??= startWorker();
  } catch {
    // The next question finds that there is no worker, and reports the failure.
  }
}

/** Starts again with a new worker, after a failure has been reported to the player. */
export function retryEngine(): void {
  if (jobs[0]) jobs[0].tries = 0;
  replaceWorker();
}

function startWorker(): Worker {
  const started = new Worker(new URL("./engine.worker.ts", import.meta.url));
  started.onerror = replaceWorker;
  started.onmessage = ({ data }: MessageEvent<object | null>) => {
    if (!data || "error" in data) return replaceWorker();
    const job = jobs.shift();
    sendFirst();
    job?.answer(data as never);
  };
  return started;
}

function endWorker(): void {
  if (!worker) return;
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  worker = undefined;
}

function replaceWorker(): void {
  endWorker();
  sendFirst();
}

function sendFirst(): void {
  clearTimeout(watchdog);
  resetNotice("engine");
  const job = jobs[0];
  if (!job) return;
  if (++job.tries <= MAX_TRIES) warmUpEngine();
  if (!worker) {
    reportFailure();
    return;
  }
  worker.postMessage(job.message);
  // The last try reports a failure but keeps waiting, so that a very slow network still succeeds.
  const giveUp = job.tries < MAX_TRIES ? replaceWorker : reportFailure;
  const { ask, time = 0 } = job.message;
  watchdog = setTimeout(
    giveUp,
    time * (ask === "review" ? REVIEW_SLOWDOWN : 1) + ANSWER_TIMEOUT * job.tries,
  );
}

function reportFailure(): void {
  notify({ kind: "engine" });
}
