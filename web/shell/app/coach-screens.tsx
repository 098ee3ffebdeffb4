import type { JSX } from "preact";
import { LessonScreen } from "../../features/learn/lesson-screen";
import { PathScreen } from "../../features/learn/path-screen";
import { ThinkingScreen } from "../../features/learn/thinking-screen";
import { WorksheetScreen } from "../../features/learn/worksheet-screen";
import { MyGamesScreen } from "../../features/records/my-games-screen";
import { PracticeScreen } from "../../features/review/practice-screen";
import { ReviewScreen } from "../../features/review/review-screen";
import { SetUpScreen } from "../../features/review/set-up-screen";
import type { View } from "../../foundation/core/protocol";
import type { CoachRoute } from "../../state/navigation/navigation";

export { openRecord } from "../../features/records/open-record";

/** These screens are given the match's view and not the match, so they cannot change it. */
export function CoachScreen({ route, view }: { route: CoachRoute; view: View }): JSX.Element {
  switch (route.kind) {
    case "learn":
      return <PathScreen view={view} />;
    case "lesson":
      return <LessonScreen lesson={route.lesson} />;
    case "thinking":
      return <ThinkingScreen firstLevel={view.settings.level} />;
    case "sheet":
      return <WorksheetScreen />;
    case "review":
      return <ReviewScreen route={route} view={view} />;
    case "set-up":
      return <SetUpScreen route={route} />;
    case "games":
      return <MyGamesScreen route={route} />;
    case "practice":
      return <PracticeScreen route={route} level={view.settings.level} />;
  }
}
