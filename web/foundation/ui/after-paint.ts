import { type ReadonlySignal, signal } from "@preact/signals";

/** Calls `work` just after the next frame. An animation frame would come just before it. */
export function afterPaint(work: () => void): void {
  const observer = new IntersectionObserver(() => {
    observer.disconnect();
    work();
  });
  observer.observe(document.body);
}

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
    follower.value = source.peek();
  };
  source.subscribe((value) => (mayWait(value) ? afterPaint(catchUp) : catchUp()));
  return follower;
}
