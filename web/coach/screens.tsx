import type { JSX } from "preact";
import type { CoachPlace } from "../app/attention";
import type { View } from "../core/protocol";
import { LessonScreen } from "../learn/lesson-screen";
import { PathScreen } from "../learn/path-screen";
import { SheetScreen } from "../learn/sheet-screen";
import { ThinkingScreen } from "../learn/thinking-screen";
import { PracticeScreen } from "../review/practice-screen";
import { ReviewScreen } from "../review/review-screen";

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
