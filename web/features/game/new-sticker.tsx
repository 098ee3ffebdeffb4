import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { View } from "../../foundation/core/protocol";
import { newlyMet } from "../../state/progress/progress";

const code = signal<typeof import("../../components/stickers/sticker-button") | null>(null);

newlyMet.subscribe(async (met) => {
  // The sticker is in the book even if its picture cannot be loaded now.
  if (met) code.value = await import("../../components/stickers/sticker-button").catch(() => null);
});

/** The sticker that this game has just earned, if any. */
export function NewSticker({ view }: { view: View }): JSX.Element | null {
  const met = newlyMet.value;
  const isShown = met?.turnId === view.turnId && met.challenge === view.challenge;
  return isShown && code.value ? <code.value.StickerButton step={met.challenge} /> : null;
}
