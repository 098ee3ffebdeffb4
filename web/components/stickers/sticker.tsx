import type { JSX } from "preact";
import { Picture } from "../../foundation/ui/picture";
import { isDone, type Step } from "../../state/progress/journey";
import "./sticker.css";
import { STICKER_PICTURES } from "./sticker-pictures";

/** A step's sticker, or only its shadow until it is earned. */
export function Sticker({ step }: { step: Step }): JSX.Element {
  return (
    <span class="sticker" data-earned={isDone(step) || undefined}>
      <Picture src={STICKER_PICTURES[step]} />
    </span>
  );
}
