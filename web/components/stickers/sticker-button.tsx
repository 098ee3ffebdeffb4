import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { afterPaint } from "../../foundation/ui/after-paint";
import { announce } from "../../foundation/ui/announcer";
import { journeyWords } from "../../state/i18n/children-words";
import { navigate } from "../../state/navigation/navigation";
import type { Step } from "../../state/progress/journey";
import { Sticker } from "./sticker";

/** A sticker that has just been earned. It flies in, and leads to the book. */
export function StickerButton({ step }: { step: Step }): JSX.Element {
  const text = journeyWords.value;
  const label = text.newSticker(text.stickers[step]);
  // A frame later, or it would replace the announcement of the winning move.
  useLayoutEffect(() => afterPaint(() => announce(label)), [step]);
  return (
    <button
      type="button"
      class="new-sticker"
      aria-label={label}
      title={label}
      onClick={() => navigate({ kind: "stickers" })}
    >
      <Sticker step={step} />
    </button>
  );
}
