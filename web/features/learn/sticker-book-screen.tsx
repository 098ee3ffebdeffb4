import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Face } from "../../components/faces/face";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Sticker } from "../../components/stickers/sticker";
import { journeyWords } from "../../state/i18n/children-words";
import { bidiIsolate } from "../../state/players/bidi-isolate";
import { preferences } from "../../state/preferences/preferences";
import { isDone, type Step, stickers } from "../../state/progress/journey";
import { playSound } from "../../state/sound/play-sound";
import { useSpeech } from "../../state/sound/speech";
import { LandScene } from "./land";
import { openStep } from "./open-step";
import { nameOf } from "./step-label";
import "./sticker-book.css";

/** Every sticker in its land. An earned one jumps at a tap, and a shadow leads to its step. */
export function StickerBookScreen(): JSX.Element {
  const text = journeyWords.value;
  const { names, characters } = preferences.value;
  const { lands, count, earned } = stickers();
  const [tapped, setTapped] = useState<{ step: Step }>();
  useSpeech(tapped ? text.stickers[tapped.step] : null);

  const tap = (step: Step): void => {
    if (isDone(step)) {
      playSound("knock");
      setTapped({ step });
    } else openStep(step);
  };

  return (
    <ScreenLayout header={<ScreenHeader title={text.book} />}>
      <p class="box book-cover">
        <Face face={characters.one} />
        <span>
          {names.one && <strong>{text.bookOf(bidiIsolate(names.one))}</strong>}{" "}
          {text.collected(earned, count)}
        </span>
      </p>
      <div class="lands book">
        {lands.map(([land, steps]) => (
          <LandScene key={land} land={land}>
            <ul>
              {steps.map((step) => {
                const label = isDone(step) ? text.stickers[step] : text.missing(nameOf(step));
                return (
                  <li key={step}>
                    <button
                      type="button"
                      aria-label={label}
                      title={label}
                      data-jumping={tapped?.step === step || undefined}
                      onClick={() => tap(step)}
                    >
                      <Sticker key={tapped?.step === step ? tapped : step} step={step} />
                    </button>
                  </li>
                );
              })}
            </ul>
          </LandScene>
        ))}
      </div>
    </ScreenLayout>
  );
}
