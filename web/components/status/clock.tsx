import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ClockView } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { isScreenVisible } from "../../state/navigation/visibility";
import { playSound } from "../../state/sound/audio";

/** In this many last seconds the clock looks and sounds urgent. */
const LAST_SECONDS = 3;

/** Counts down what the view says is left. Only the core decides that time is up. */
export function Clock({ clock }: { clock: ClockView }): JSX.Element {
  const seconds = useSignal(Math.ceil(clock.left / 1000));

  useLayoutEffect(() => {
    const end = Date.now() + clock.left;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const update = (): void => {
      const left = Math.max(0, Math.min(clock.left, end - Date.now()));
      const before = seconds.peek();
      seconds.value = Math.ceil(left / 1000);
      if (!clock.running || left === 0) return;
      // An online clock runs on behind a dialog and in a hidden tab, but silently.
      if (seconds.peek() < before && isScreenVisible.peek()) {
        playSound(seconds.peek() <= LAST_SECONDS ? "tick" : "tock");
      }
      timer = setTimeout(update, left % 1000 || 1000);
    };
    update();
    return () => clearTimeout(timer);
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
