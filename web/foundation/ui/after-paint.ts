import { type ReadonlySignal, signal } from "@preact/signals";

/** Calls `work` just after the next paint. `requestAnimationFrame` would call it just before. */
export function afterPaint(work: () => void): void {
  const observer = new IntersectionObserver(() => {
    observer.disconnect();
    work();
  });
  observer.observe(document.body);
}

/** The same, but sooner if the player acts again or leaves, so that their acts stay in order. */
export function afterPaintOrAct(work: () => void): void {
  const pending = new AbortController();
  const run = (): void => {
    if (pending.signal.aborted) return;
    pending.abort();
    work();
  };
  afterPaint(run);
  for (const type of ["pointerdown", "keydown", "pagehide"]) {
    addEventListener(type, run, { capture: true, signal: pending.signal });
  }
}

/**
 * A copy of `source` that is updated one frame late for the values that `mayWait` accepts.
 * Components that read the source are then painted without waiting for those that read the copy.
 */
export function deferredSignal<T>(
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
