import { ArrowRight, Map as MapIcon, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Hand } from "../../components/board/annotations";
import { Confetti } from "../../components/board/confetti";
import { RobotoFace } from "../../components/faces/roboto-face";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { Prompt } from "../../components/status/prompt";
import { LESSONS, type Lesson } from "../../foundation/core/engine-protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { Stars } from "../../foundation/ui/stars";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { openLesson } from "./open-lesson";
import { MAX_STARS } from "./progress";

/** The end of a lesson: the stars earned, and buttons to repeat it or go on. */
export function RewardScreen({ lesson, stars }: { lesson: Lesson; stars: number }): JSX.Element {
  const text = learnWords.value;
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  useLayoutEffect(() => document.querySelector<HTMLElement>(".actions .primary")?.focus(), []);
  return (
    <ScreenLayout
      board={{ width: 1, height: 1 }}
      header={<ScreenHeader title={text.lessons[lesson].name} />}
    >
      <Prompt sentence={text.earned(stars)} />
      <Stage>
        <div class="reward">
          <RobotoFace mood="cheering" />
          <Stars lit={stars} of={MAX_STARS} />
        </div>
        <Confetti />
      </Stage>
      <div class="actions lesson-actions">
        <RoundButton
          icon={RotateCcw}
          label={words.value.actions.playAgain}
          onClick={() => openLesson(lesson)}
        />
        <Button
          class="primary"
          icon={next ? ArrowRight : MapIcon}
          label={next ? text.nextLesson : text.finish}
          onClick={() => (next ? openLesson(next) : history.back())}
        >
          <Hand />
        </Button>
      </div>
    </ScreenLayout>
  );
}
