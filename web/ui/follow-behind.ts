import { type ReadonlySignal, signal } from "@preact/signals";

/**
 * A copy of `source` that takes some values one frame late, so that what reads the source is on
 * the screen without waiting for what reads the copy.
 */
export function followBehind<T>(
  source: ReadonlySignal<T>,
  mayWait: (value: T) => boolean,
): ReadonlySignal<T> {
  const follower = signal(source.peek());
  const catchUp = (): void => {
    afterPaint.disconnect();
    follower.value = source.peek();
  };
  // An observer's first report comes just after the next frame. An animation frame comes before.
  const afterPaint = new IntersectionObserver(catchUp);
  source.subscribe((value) => (mayWait(value) ? afterPaint.observe(document.body) : catchUp()));
  return follower;
}
