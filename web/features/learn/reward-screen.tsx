import { ArrowRight, Map as MapIcon, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Hand } from "../../components/board/annotations";
import { Confetti } from "../../components/board/confetti";
import { RobotoFace } from "../../components/faces/roboto-face";
import { ScreenHeader } from "../../components/layout/screen-header";
import { Frame } from "../../components/layout/screen-layout";
import { Prompt } from "../../components/status/prompt";
import { LESSONS, type Lesson } from "../../foundation/core/coach-protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { Stars } from "../../foundation/ui/stars";
import { words } from "../../state/i18n/words";
import { goTo } from "../../state/navigation/navigation";
import { MOST_STARS } from "./progress";

/** The end of a lesson: its stars, and the way on. */
export function Reward({ lesson, stars }: { lesson: Lesson; stars: number }): JSX.Element {
  const text = words.value.learn;
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  useLayoutEffect(() => document.querySelector<HTMLElement>(".actions .primary")?.focus(), []);
  return (
    <Frame
      board={{ width: 1, height: 1 }}
      header={<ScreenHeader title={text.lessons[lesson].name} />}
    >
      <Prompt sentence={text.earned(stars)} />
      <div class="stage">
        <div class="reward">
          <RobotoFace mood="cheering" />
          <Stars lit={stars} of={MOST_STARS} />
        </div>
        <Confetti />
      </div>
      <div class="actions lesson-actions">
        <RoundButton
          icon={RotateCcw}
          label={words.value.actions.playAgain}
          onClick={() => goTo({ kind: "lesson", lesson })}
        />
        <Button
          class="primary"
          icon={next ? ArrowRight : MapIcon}
          label={next ? text.nextLesson : text.finish}
          onClick={() => (next ? goTo({ kind: "lesson", lesson: next }) : history.back())}
        >
          <Hand />
        </Button>
      </div>
    </Frame>
  );
}
