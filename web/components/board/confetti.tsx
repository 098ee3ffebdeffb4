import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Milliseconds } from "../../foundation/core/protocol";
import { useLasting } from "../../foundation/ui/use-stable-for";
import "./confetti.css";

/** The winning mark and its strike come first, and need the frames more. */
const AFTER_THE_STRIKE: Milliseconds = 350;
const COUNT = 32;
const GOLDEN_ANGLE = 137.5;

/** One burst from the middle of the board. It takes no taps, and leaves when it has fallen. */
export function Confetti(): JSX.Element | null {
  const hasFallen = useSignal(false);
  const isDue = useLasting(true, AFTER_THE_STRIKE);
  if (!isDue || hasFallen.value) return null;
  return (
    <div
      class="confetti"
      onAnimationEnd={({ target, currentTarget }) => {
        if (target === currentTarget) hasFallen.value = true;
      }}
    >
      {Array.from({ length: COUNT }, (_, index) => {
        // Spread like the seeds of a sunflower: even, with no visible pattern.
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
