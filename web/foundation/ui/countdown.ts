import type { Milliseconds } from "../core/protocol";

/**
 * Gives `show` the seconds that are left until `end`, rounded up: at once, and then at each change
 * if the time is running. Returns the function that stops it.
 */
export function countDown(
  end: Milliseconds,
  isRunning: boolean,
  show: (seconds: number) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let left = Number.POSITIVE_INFINITY;
  const update = (): void => {
    // It never counts up, even if the device's clock is set back.
    left = Math.max(0, Math.min(left, end - Date.now()));
    show(Math.ceil(left / 1000));
    if (isRunning && left > 0) timer = setTimeout(update, left % 1000 || 1000);
  };
  update();
  return () => clearTimeout(timer);
}
