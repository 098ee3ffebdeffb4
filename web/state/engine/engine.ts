// The client of engine.wasm and records.wasm, which run in Web Workers so that they never block the
// page.

import type { Questions as EngineQuestions } from "../../foundation/core/engine-protocol";
import type { RecordQuestions } from "../../foundation/core/records-protocol";
import EngineWorker from "./engine.worker?worker";
import RecordsWorker from "./records.worker?worker";
import { WorkerQueue } from "./worker-queue";

type Questions = EngineQuestions & RecordQuestions;

export type Topic = keyof Questions;
export type Question<T extends Topic> = Questions[T][0] &
  (T extends "read" ? { attachment: string } : unknown);
export type Answer<T extends Topic> = Questions[T][1];

const engineWorker = (): Worker => new EngineWorker();
const recordsWorker = (): Worker => new RecordsWorker();

/** Its worker stays, and with it the tables that Roboto and the analysis build on. */
const main = new WorkerQueue(engineWorker, { keepsWorker: true });
/** A review needs no tables from before. Here it does not hold up the analysis. */
const reviews = new WorkerQueue(engineWorker, { keepsWorker: false });
const records = new WorkerQueue(recordsWorker, { keepsWorker: false });

const QUEUES: Partial<Record<Topic, WorkerQueue>> = {
  review: reviews,
  read: records,
  sgf: records,
  place: records,
};

/**
 * Queues a question, and calls `answer` once with the result. Returns a function that cancels it.
 */
export function askEngine<T extends Topic>(
  topic: T,
  question: Question<T>,
  answer: (answer: Answer<T>) => void,
): () => void {
  return (QUEUES[topic] ?? main).ask({ ask: topic, ...question }, answer);
}

/** Loads the engine ahead of its first question. */
export function warmUpEngine(): void {
  main.warmUp();
}

/** Starts again with new workers, after a failure has been reported to the player. */
export function retryEngine(): void {
  for (const queue of [main, reviews, records]) queue.retry();
}
