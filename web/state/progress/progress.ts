// What the child at this device has earned: stars for lessons, and the challenges that are met.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Lesson } from "../../foundation/core/engine-protocol";
import type { Challenge, View } from "../../foundation/core/protocol";
import type { RecordFormat } from "../storage/record-format";
import { storedRecord } from "../storage/stored-record";

export const MAX_STARS = 3;

const SCHEMA = v.object({
  /** The most stars that each finished lesson has earned. Unknown lessons are kept. */
  stars: v.record(v.string(), v.pipe(v.number(), v.values([1, 2, 3]))),
  challenges: v.optional(v.array(v.string())),
  /** What Next child has cleared, until anything is earned. See features/learn/hand-over.ts. */
  lastChild: v.optional(v.string()),
});

export const PROGRESS_FORMAT: RecordFormat<v.InferOutput<typeof SCHEMA>> = {
  schema: SCHEMA,
  upgrades: [],
};

export const progress = storedRecord("tictactoe.progress", PROGRESS_FORMAT, { stars: {} });

/** The challenge that a game has just met for the first time, and that game's last turn. */
export const newlyMet = signal<{ challenge: Challenge; turnId: number } | null>(null);

export function starsOf(lesson: Lesson): number {
  return progress.current.value.stars[lesson] ?? 0;
}

export function isMet(challenge: Challenge): boolean {
  return progress.current.value.challenges?.includes(challenge) ?? false;
}

export function awardStars(lesson: Lesson, count: number): void {
  progress.update(({ stars }) => ({
    stars: { ...stars, [lesson]: Math.max(count, stars[lesson] ?? 0) },
    lastChild: undefined,
  }));
}

/** Call this with every view of a match that can meet a challenge. */
export function rewardIfJustEnded({ challenge, turnId, events, seats }: View): void {
  const last = events.at(-1);
  const hasWon = last?.kind === "won" && !seats[last.seat].computer;
  if (!hasWon && !(challenge && last?.kind === "drawn")) return;
  if (challenge && !isMet(challenge)) {
    newlyMet.value = { challenge, turnId };
    progress.update(({ challenges = [] }) => ({ challenges: [...challenges, challenge] }));
  }
  if (progress.current.peek().lastChild) progress.update(() => ({ lastChild: undefined }));
}
