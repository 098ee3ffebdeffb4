import { currentRoute, navigate, replaceScreen } from "../../state/navigation/navigation";
import type { CoachRoute } from "../../state/navigation/routes";
import { isLesson, type Step } from "../../state/progress/journey";

/** Goes on with a step where it was left, or starts it again if it was finished. */
export function openStep(step: Step | "endless"): void {
  const route = routeTo(step);
  const from = currentRoute.peek()?.kind;
  // One step takes the place of the last, so that Back leads straight to the map.
  if (from === "lesson" || from === "challenge") replaceScreen(route);
  else navigate(route);
}

function routeTo(step: Step | "endless"): CoachRoute {
  if (step === "endless") return { kind: step };
  return isLesson(step)
    ? { kind: "lesson", lesson: step, isChosen: true }
    : { kind: "challenge", challenge: step };
}
