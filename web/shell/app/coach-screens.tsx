import type { JSX } from "preact";
import { LabScreen } from "../../features/lab/lab-screen";
import { ChallengeScreen } from "../../features/learn/challenge-screen";
import { EndlessScreen } from "../../features/learn/endless-screen";
import { JourneyScreen } from "../../features/learn/journey-screen";
import { LessonScreen } from "../../features/learn/lesson-screen";
import { StickerBookScreen } from "../../features/learn/sticker-book-screen";
import { WorksheetScreen } from "../../features/learn/worksheet-screen";
import { MyGamesScreen } from "../../features/records/my-games-screen";
import { PracticeScreen } from "../../features/review/practice-screen";
import { ReviewScreen } from "../../features/review/review-screen";
import { SetUpScreen } from "../../features/review/set-up-screen";
import type { LocalMatch } from "../../state/match/local-match";
import type { CoachRoute } from "../../state/navigation/routes";

export { openRecord } from "../../features/records/open-record";

/** Only the journey gets the match, for Next child. The others get its view, and cannot change it. */
export function CoachScreen(props: { route: CoachRoute; match: LocalMatch }): JSX.Element {
  const { route, match } = props;
  const view = match.view.value;
  switch (route.kind) {
    case "learn":
      return <JourneyScreen match={match} />;
    case "lesson":
      return <LessonScreen route={route} />;
    case "challenge":
      return <ChallengeScreen challenge={route.challenge} />;
    case "endless":
      return <EndlessScreen />;
    case "stickers":
      return <StickerBookScreen />;
    case "thinking":
      return <LabScreen route={route} view={view} />;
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
