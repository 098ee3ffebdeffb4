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
    const observer = new ResizeObserver(([entry]) => {
      element.style.setProperty("--stage-width", `${entry?.contentRect.width}px`);
      element.style.setProperty("--stage-height", `${entry?.contentRect.height}px`);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={stage} class="stage" aria-busy={props.isBusy}>
      {props.children}
    </div>
  );
}
