import { Printer, QrCode } from "lucide";
import type { JSX } from "preact";
import { Hand } from "../../components/board/annotations";
import { RobotoFace } from "../../components/faces/roboto-face";
import { ScreenHeader } from "../../components/layout/screen-header";
import { Frame } from "../../components/layout/screen-layout";
import { LinkDialog } from "../../components/share/link-dialog";
import { settingsLink } from "../../components/share/links";
import { LESSONS } from "../../foundation/core/coach-protocol";
import type { View } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { Stars } from "../../foundation/ui/stars";
import { words } from "../../state/i18n/words";
import { openDialog, opens } from "../../state/navigation/dialogs";
import { goTo } from "../../state/navigation/navigation";
import { LessonPicture } from "./lesson-picture";
import "./path-screen.css";
import { MOST_STARS, starsOf } from "./progress";

/** Every step is open, so that a teacher can start anywhere. The hand shows the next one. */
export function PathScreen({ view }: { view: View }): JSX.Element {
  const text = words.value.learn;
  const next = LESSONS.find((lesson) => starsOf(lesson) === 0);
  return (
    <Frame header={<ScreenHeader title={text.title} />}>
      <ol class="path">
        {LESSONS.map((lesson, index) => (
          <li key={lesson}>
            <button
              type="button"
              class="tile-face"
              aria-current={lesson === next ? "step" : undefined}
              onClick={() => goTo({ kind: "lesson", lesson })}
            >
              <span class="path-number" aria-hidden="true">
                {index + 1}
              </span>
              <LessonPicture lesson={lesson} />
              <span class="path-name">{text.lessons[lesson].name}</span>
              <Stars lit={starsOf(lesson)} of={MOST_STARS} />
              <span class="unseen">, {text.stars(starsOf(lesson), MOST_STARS)}</span>
              {lesson === next && <Hand />}
            </button>
          </li>
        ))}
      </ol>
      <div class="button-row path-more">
        <button type="button" class="button" onClick={() => goTo({ kind: "thinking" })}>
          <RobotoFace mood="friendly" />
          {words.value.thinking.title}
        </button>
        <Button icon={QrCode} label={text.classLink} {...opens("link")} />
        <Button icon={Printer} label={text.sheet} onClick={() => goTo({ kind: "sheet" })} />
      </div>
      {openDialog.value === "link" && (
        <LinkDialog title={text.classLink} about={text.classAbout} link={settingsLink(view)} />
      )}
    </Frame>
  );
}
