import type { Lesson } from "../../foundation/core/coach-protocol";
import { isObject, oneOf, storedRecord } from "../../state/storage/stored-record";

export const MAX_STARS = 3;

interface Progress {
  /** The most stars that each finished lesson has earned. */
  stars: Partial<Record<Lesson, number>>;
}

const progress = storedRecord<Progress>(
  "tictactoe.progress",
  1,
  { stars: {} },
  { stars: (stars) => isObject(stars) && Object.values(stars).every(oneOf(1, 2, 3)) },
);

export function starsOf(lesson: Lesson): number {
  return progress.current.value.stars[lesson] ?? 0;
}

export function awardStars(lesson: Lesson, count: number): void {
  progress.update(({ stars }) => ({
    stars: { ...stars, [lesson]: Math.max(count, stars[lesson] ?? 0) },
  }));
}
