import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * The place of the board, or of whatever stands in for it. Its content sizes itself by
 * `--stage-width` and `--stage-height`, because Safari has container units only since 16.
 */
export function Stage(props: { isBusy?: boolean; children: ComponentChildren }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return undefined;
    const setSize = ({ width, height }: DOMRectReadOnly): void => {
      element.style.setProperty("--stage-width", `${width}px`);
      element.style.setProperty("--stage-height", `${height}px`);
    };
    // At once too, or the board would first be laid out with no size, and then shift.
    setSize(element.getBoundingClientRect());
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={stage} class="stage" aria-busy={props.isBusy}>
      {props.children}
    </div>
  );
}
