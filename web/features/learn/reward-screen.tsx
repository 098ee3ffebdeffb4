import { ArrowRight, Map as MapIcon, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Hand } from "../../components/board/annotations";
import { Confetti } from "../../components/board/confetti";
import { Face } from "../../components/faces/face";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { Prompt } from "../../components/status/prompt";
import { Sticker } from "../../components/stickers/sticker";
import { Button, RoundButton } from "../../foundation/ui/button";
import { Stars } from "../../foundation/ui/stars";
import { journeyWords } from "../../state/i18n/children-words";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { preferences } from "../../state/preferences/preferences";
import { type Step, stepsOnOffer } from "../../state/progress/journey";
import { MAX_STARS } from "../../state/progress/progress";
import { openStep } from "./open-step";
import "./reward-screen.css";
import { nameOf } from "./step-label";

/** The end of a step: its sticker, a lesson's stars, and buttons to repeat it or go on. */
export function RewardScreen({ step, stars }: { step: Step; stars?: number }): JSX.Element {
  const text = learnWords.value;
  const steps = stepsOnOffer();
  const next = steps[steps.indexOf(step) + 1];
  const sticker = journeyWords.value.stickerIsYours(journeyWords.value.stickers[step]);
  useLayoutEffect(() => document.querySelector<HTMLElement>(".actions .primary")?.focus(), []);
  return (
    <ScreenLayout board={{ width: 1, height: 1 }} header={<ScreenHeader title={nameOf(step)} />}>
      <Prompt sentence={stars ? text.earned(stars) : sticker} announcement={stars ? sticker : ""} />
      <Stage>
        <div class="reward">
          <div class="reward-prize">
            <Face face={preferences.value.characters.one} />
            <Sticker step={step} />
            <Face face="roboto" mood="cheering" />
          </div>
          {stars && <Stars lit={stars} of={MAX_STARS} />}
        </div>
        <Confetti />
      </Stage>
      <div class="actions lesson-actions">
        <RoundButton
          icon={RotateCcw}
          label={words.value.actions.playAgain}
          onClick={() => openStep(step)}
        />
        <Button
          class="primary"
          icon={next ? ArrowRight : MapIcon}
          label={next ? text.nextStep : text.finish}
          onClick={() => (next ? openStep(next) : history.back())}
        >
          <Hand />
        </Button>
      </div>
    </ScreenLayout>
  );
}
