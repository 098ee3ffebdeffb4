// The thinking half of the core, in one worker so that it never blocks the page. Questions wait
// their turn. A worker that fails is replaced, and its question is asked again.

import type { CoachQuestions } from "../../foundation/core/coach-protocol";
import type { CellName, Milliseconds, MoveQuestion } from "../../foundation/core/protocol";
import { notify, withdraw } from "../notices/notices";

interface Questions extends CoachQuestions {
  move: [MoveQuestion, { cell: CellName }];
}

export type Topic = keyof Questions;
export type Question<T extends Topic> = Questions[T][0];
export type Answer<T extends Topic> = Questions[T][1];

/** A worker can die without a word. The wait grows each time, in case it is only slow to load. */
const PATIENCE: Milliseconds = 3000;
const TRIES = 3;

interface Job {
  message: { ask: Topic; time?: Milliseconds };
  tries: number;
  answer(answer: never): void;
}

/** The first is the one that the worker has. */
let jobs: Job[] = [];
let worker: Worker | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;

/** Calls `answer` once, unless the function that this returns is called first. */
export function ask<T extends Topic>(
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
    // A busy worker hears no messages, so the only way to stop it is to end it.
    endWorker();
    sendFirst();
  };
}

/** Loads the engine ahead of its first question. */
export function warmUp(): void {
  try {
    worker ??= startWorker();
  } catch {
    // Whoever asks next finds that there is no worker, and says so.
  }
}

/** After the player has been told of trouble. */
export function retry(): void {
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
  withdraw("engine");
  const job = jobs[0];
  if (!job) return;
  if (++job.tries <= TRIES) warmUp();
  if (!worker) {
    reportTrouble();
    return;
  }
  worker.postMessage(job.message);
  // The last try is never cut short, so that the slowest network still gets there.
  const giveUp = job.tries < TRIES ? replaceWorker : reportTrouble;
  watchdog = setTimeout(giveUp, (job.message.time ?? 0) + PATIENCE * job.tries);
}

function reportTrouble(): void {
  notify({ kind: "engine" });
}
