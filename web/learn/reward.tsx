import { ArrowRight, Map as MapIcon, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { goTo } from "../app/attention";
import { Frame } from "../app/frame";
import { Confetti } from "../board/confetti";
import { Hand } from "../board/notes";
import { ScreenHeader } from "../coach/screen-header";
import { LESSONS, type Lesson } from "../core/coach-protocol";
import { RobotoFace } from "../players/roboto-face";
import { Prompt } from "../status/prompt";
import { Button, RoundButton } from "../ui/button";
import { Stars } from "../ui/stars";
import { words } from "../words/words";
import { MOST_STARS } from "./stars";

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
