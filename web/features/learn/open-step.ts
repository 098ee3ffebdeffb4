import {
  type CoachRoute,
  currentRoute,
  navigate,
  replaceHistoryEntry,
} from "../../state/navigation/navigation";
import { isLesson, type Step } from "../../state/progress/journey";
import { isFinished, runAfter, savedRun, saveRun } from "./saved-puzzles";

/** Goes on with a step where it was left, or starts it again if it was finished. */
export function openStep(step: Step | "endless"): void {
  const route = routeTo(step);
  if (route.kind === "lesson") {
    const run = savedRun(route.lesson);
    if (run && isFinished(run)) saveRun(route.lesson, runAfter([]));
  }
  const from = currentRoute.peek()?.kind;
  // One step takes the place of the last, so that Back leads straight to the map.
  if (from === "lesson" || from === "challenge") {
    replaceHistoryEntry(route);
    currentRoute.value = route;
  } else navigate(route);
}

function routeTo(step: Step | "endless"): CoachRoute {
  if (step === "endless") return { kind: step };
  return isLesson(step) ? { kind: "lesson", lesson: step } : { kind: "challenge", challenge: step };
}
