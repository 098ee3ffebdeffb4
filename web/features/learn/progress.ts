import * as v from "valibot";
import type { Lesson } from "../../foundation/core/engine-protocol";
import type { RecordFormat } from "../../state/storage/record-format";
import { storedRecord } from "../../state/storage/stored-record";

export const MAX_STARS = 3;

const SCHEMA = v.object({
  /** The most stars that each finished lesson has earned. Unknown lessons are kept. */
  stars: v.record(v.string(), v.pipe(v.number(), v.values([1, 2, 3]))),
});

export const PROGRESS_FORMAT: RecordFormat<v.InferOutput<typeof SCHEMA>> = {
  schema: SCHEMA,
  upgrades: [],
};

const progress = storedRecord("tictactoe.progress", PROGRESS_FORMAT, { stars: {} });

export function starsOf(lesson: Lesson): number {
  return progress.current.value.stars[lesson] ?? 0;
}

export function awardStars(lesson: Lesson, count: number): void {
  progress.update(({ stars }) => ({
    stars: { ...stars, [lesson]: Math.max(count, stars[lesson] ?? 0) },
  }));
}
