import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Milliseconds } from "../../foundation/core/protocol";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import "./confetti.css";

/** Lets the winning mark and its line animate first, without competing for frames. */
const START_DELAY: Milliseconds = 350;
const COUNT = 32;
const GOLDEN_ANGLE = 137.5;

/** One burst from the middle of the board. It ignores taps, and removes itself when it ends. */
export function Confetti(): JSX.Element | null {
  const hasFallen = useSignal(false);
  const isDue = useStableFor(true, START_DELAY);
  if (!isDue || hasFallen.value) return null;
  return (
    <div
      class="confetti"
      onAnimationEnd={({ target, currentTarget }) => {
        if (target === currentTarget) hasFallen.value = true;
      }}
    >
      {Array.from({ length: COUNT }, (_, index) => {
        // The golden angle spreads the pieces evenly, with no visible pattern.
        const angle = (index * GOLDEN_ANGLE * Math.PI) / 180;
        const reach = Math.sqrt((index + 4) / COUNT);
        const style = {
          "--across": (Math.cos(angle) * reach).toFixed(2),
          "--down": (Math.sin(angle) * reach).toFixed(2),
          "--spin": `${((index * 97) % 900) - 450}deg`,
        };
        return <span key={index} style={style} />;
      })}
    </div>
  );
}
