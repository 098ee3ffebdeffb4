import puzzlePiece from "emoji:puzzle-piece";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Hand } from "../../components/board/annotations";
import { Face } from "../../components/faces/face";
import { Sticker } from "../../components/stickers/sticker";
import { CLASSIC_BOARD } from "../../foundation/core/games";
import { Picture } from "../../foundation/ui/picture";
import { Stars } from "../../foundation/ui/stars";
import { journeyWords } from "../../state/i18n/children-words";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { preferences } from "../../state/preferences/preferences";
import {
  byLand,
  CHALLENGE_GAMES,
  isDone,
  isLesson,
  STEPS_PER_LAND,
  type Step,
  stepsOnOffer,
} from "../../state/progress/journey";
import { MAX_STARS, starsOf } from "../../state/progress/progress";
import "./journey-map.css";
import { LevelLadder } from "./ladder";
import { LandScene } from "./land";
import { openStep } from "./open-step";
import { nameOf, StepPicture } from "./step-label";

/** Through the five steps of a land, in a square of 120: downwards, and on a wide screen across. */
const ROADS = {
  down: "M60 0C45 5 30 8 30 20S90 24 90 40 30 44 30 60 90 64 90 80 30 84 30 100 45 115 60 120",
  across: "M4 0C4 30 4 68 16 68S27 52 38 52 49 68 60 68 71 52 82 52 93 68 104 68 116 90 116 120",
};

/** Nothing is locked, so a teacher can start anywhere. The child's character waits at the next step. */
export function JourneyMap(): JSX.Element {
  const steps = stepsOnOffer();
  const next = steps.find((step) => !isDone(step));
  // After the app has scrolled a new screen to its top.
  useLayoutEffect(() => {
    queueMicrotask(() =>
      document.querySelector(".stop[aria-current]")?.scrollIntoView({ block: "center" }),
    );
  }, []);

  return (
    <div class="lands map">
      {byLand(steps).map(([land, stops], index) => (
        <LandScene key={land} land={land}>
          <svg class="road" viewBox="0 0 120 120" preserveAspectRatio="none" aria-hidden="true">
            {Object.entries(ROADS).map(([way, d]) => (
              <g key={way} class={way}>
                <path d={d} />
                <path d={d} />
              </g>
            ))}
          </svg>
          <ol class="path" start={index * STEPS_PER_LAND + 1}>
            {stops.map((step) => (
              <li key={step}>
                <StepStop step={step} isNext={step === next} />
              </li>
            ))}
          </ol>
        </LandScene>
      ))}
      {!isForLittleOnes.value && (
        <div class="journey-end">
          <Stop step="endless" name={journeyWords.value.endless} isNext={!next}>
            <Picture src={puzzlePiece} />
          </Stop>
        </div>
      )}
    </div>
  );
}

function StepStop({ step, isNext }: { step: Step; isNext: boolean }): JSX.Element {
  const stop = { step, isNext, name: nameOf(step) };
  const pictures = (
    <>
      <StepPicture step={step} />
      <Sticker step={step} />
    </>
  );
  if (isLesson(step)) {
    return (
      <Stop {...stop} state={learnWords.value.stars(starsOf(step), MAX_STARS)}>
        {pictures}
        <Stars lit={starsOf(step)} of={MAX_STARS} />
      </Stop>
    );
  }
  const { board, level } = CHALLENGE_GAMES[step];
  return (
    <Stop {...stop} isRound state={isDone(step) ? journeyWords.value.done : undefined}>
      {pictures}
      {board === CLASSIC_BOARD && <LevelLadder level={level} />}
    </Stop>
  );
}

interface StopProps {
  step: Step | "endless";
  name: string;
  /** For a screen reader: how far the step is done. */
  state?: string | undefined;
  isNext: boolean;
  isRound?: boolean;
  children: ComponentChildren;
}

function Stop({ step, name, state, isNext, isRound, children }: StopProps): JSX.Element {
  return (
    <button
      type="button"
      class="stop"
      aria-current={isNext ? "step" : undefined}
      onClick={() => openStep(step)}
    >
      <span class={isRound ? "stop-badge round" : "stop-badge"}>
        {children}
        {isNext && (
          <>
            <span class="traveller">
              <Face face={preferences.value.characters.one} />
            </span>
            <Hand />
          </>
        )}
      </span>
      <span class="stop-name">{name}</span>
      {state && <span class="visually-hidden">, {state}</span>}
    </button>
  );
}
