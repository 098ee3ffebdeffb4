import type { Lesson } from "../../foundation/core/engine-protocol";
import { navigate } from "../../state/navigation/navigation";
import { isFinished, runAfter, savedRun, saveRun } from "./saved-puzzles";

/** Goes on with the lesson where it was left, or starts it again if it was finished. */
export function openLesson(lesson: Lesson): void {
  const run = savedRun(lesson);
  if (run && isFinished(run)) saveRun(lesson, runAfter([]));
  navigate({ kind: "lesson", lesson });
}
