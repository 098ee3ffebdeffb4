import { useLayoutEffect, useRef } from "preact/hooks";
import type { Milliseconds } from "../../foundation/core/protocol";
import { replaceHistoryEntry } from "./navigation";
import type { Route } from "./routes";

/** Safari allows only 100 changes of the history in 30 seconds, and a slider makes more. */
const LEAST_PAUSE: Milliseconds = 350;

/**
 * Writes a screen's changing route into its history entry, for a reload and for Back. A change
 * that closely follows another waits a moment. `route` must be the same object until it changes.
 */
export function useKeptInHistory(route: Route): void {
  const kept = useRef({ route, at: -Infinity });
  useLayoutEffect(() => {
    if (route === kept.current.route) return undefined;
    const keep = (): void => {
      kept.current = { route, at: performance.now() };
      replaceHistoryEntry(route);
    };
    const wait = kept.current.at + LEAST_PAUSE - performance.now();
    if (wait <= 0) return keep();
    const timer = setTimeout(keep, wait);
    return () => clearTimeout(timer);
  }, [route]);
}
