import { ChartSpline, History, Printer, QrCode } from "lucide";
import type { JSX } from "preact";
import { Hand } from "../../components/board/annotations";
import { RobotoFace } from "../../components/faces/roboto-face";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { LinkDialog } from "../../components/share/link-dialog";
import { settingsLink } from "../../components/share/links";
import { LESSONS } from "../../foundation/core/engine-protocol";
import type { View } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { Stars } from "../../foundation/ui/stars";
import {
  analysisWords,
  learnWords,
  recordWords,
  thinkingWords,
} from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { openDialog, opens } from "../../state/navigation/dialogs";
import { lastAnalysis } from "../../state/navigation/last-analysis";
import { navigate } from "../../state/navigation/navigation";
import { LessonPicture } from "./lesson-picture";
import { openLesson } from "./open-lesson";
import "./path-screen.css";
import { MAX_STARS, starsOf } from "./progress";

/**
 * The list of lessons. None is locked, so a teacher can start anywhere. A hand points at the next.
 */
export function PathScreen({ view }: { view: View }): JSX.Element {
  const text = learnWords.value;
  const next = LESSONS.find((lesson) => starsOf(lesson) === 0);
  return (
    <ScreenLayout header={<ScreenHeader title={words.value.modes.learn} />}>
      <ol class="path">
        {LESSONS.map((lesson, index) => (
          <li key={lesson}>
            <button
              type="button"
              class="tile-face"
              aria-current={lesson === next ? "step" : undefined}
              onClick={() => openLesson(lesson)}
            >
              <span class="path-number" aria-hidden="true">
                {index + 1}
              </span>
              <LessonPicture lesson={lesson} />
              <span class="path-name">{text.lessons[lesson].name}</span>
              <Stars lit={starsOf(lesson)} of={MAX_STARS} />
              <span class="visually-hidden">, {text.stars(starsOf(lesson), MAX_STARS)}</span>
              {lesson === next && <Hand />}
            </button>
          </li>
        ))}
      </ol>
      <div class="button-row path-more">
        <button type="button" class="button" onClick={() => navigate({ kind: "thinking" })}>
          <RobotoFace mood="friendly" />
          {thinkingWords.value.title}
        </button>
        <Button icon={QrCode} label={text.classLink} {...opens("link")} />
        <Button icon={Printer} label={text.sheet} onClick={() => navigate({ kind: "sheet" })} />
        <Button
          icon={ChartSpline}
          label={analysisWords.value.board}
          onClick={() =>
            navigate(
              lastAnalysis.value ?? {
                kind: "review",
                position: view.board.name,
                isShared: true,
                showsAnalysis: true,
              },
            )
          }
        />
        <Button
          icon={History}
          label={recordWords.value.myGames}
          onClick={() => navigate({ kind: "games" })}
        />
      </div>
      {openDialog.value === "link" && (
        <LinkDialog title={text.classLink} about={text.classAbout} link={settingsLink(view)} />
      )}
    </ScreenLayout>
  );
}
