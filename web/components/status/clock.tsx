import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ClockView } from "../../foundation/core/protocol";
import { countDown } from "../../foundation/ui/countdown";
import { words } from "../../state/i18n/words";
import { isScreenVisible } from "../../state/navigation/visibility";
import { playSound } from "../../state/sound/play-sound";

/** In this many last seconds the clock looks and sounds urgent. */
const LAST_SECONDS = 3;

/** Counts down what the view says is left. Only the core decides that time is up. */
export function Clock({ clock }: { clock: ClockView }): JSX.Element {
  const seconds = useSignal(Math.ceil(clock.left / 1000));

  useLayoutEffect(() => {
    return countDown(Date.now() + clock.left, clock.running, (left) => {
      const hasTicked = clock.running && left > 0 && left < seconds.peek();
      seconds.value = left;
      // An online clock runs on behind a dialog and in a hidden tab, but silently.
      if (hasTicked && isScreenVisible.peek()) playSound(left <= LAST_SECONDS ? "tick" : "tock");
    });
  }, [clock, seconds]);

  const text = words.value.status;
  return (
    <p
      role="timer"
      class="clock"
      aria-label={text.clock}
      data-running={clock.running || undefined}
      data-urgent={(clock.running && seconds.value <= LAST_SECONDS) || undefined}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle class="clock-rim" cx="10" cy="10" r="9" />
        <circle
          class="clock-left"
          cx="10"
          cy="10"
          r="3.5"
          pathLength={1}
          style={{ strokeDashoffset: (seconds.value * 1000) / clock.limit - 1 }}
        />
      </svg>
      {text.seconds(seconds.value)}
    </p>
  );
}
