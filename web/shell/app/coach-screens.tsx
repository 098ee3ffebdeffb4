import type { JSX } from "preact";
import { LessonScreen } from "../../features/learn/lesson-screen";
import { PathScreen } from "../../features/learn/path-screen";
import { ThinkingScreen } from "../../features/learn/thinking-screen";
import { SheetScreen } from "../../features/learn/worksheet-screen";
import { PracticeScreen } from "../../features/review/practice-screen";
import { ReviewScreen } from "../../features/review/review-screen";
import type { View } from "../../foundation/core/protocol";
import type { CoachPlace } from "../../state/navigation/navigation";

/** These screens are given the match's view and not the match, so they cannot change it. */
export function CoachScreen({ screen, view }: { screen: CoachPlace; view: View }): JSX.Element {
  switch (screen.kind) {
    case "learn":
      return <PathScreen view={view} />;
    case "lesson":
      return <LessonScreen lesson={screen.lesson} />;
    case "thinking":
      return <ThinkingScreen firstLevel={view.settings.level} />;
    case "sheet":
      return <SheetScreen />;
    case "review":
      return <ReviewScreen position={screen.position} own={screen.isShared ? null : view} />;
    case "practice":
      return <PracticeScreen position={screen.position} level={view.settings.level} />;
  }
}
