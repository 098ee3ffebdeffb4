import { useLayoutEffect, useState } from "preact/hooks";
import type { Milliseconds } from "../core/protocol";

/** Whether `value` is truthy and has stayed the same for `time`. */
export function useStableFor(value: unknown, time: Milliseconds): boolean {
  const [lasted, setLasted] = useState<unknown>();
  useLayoutEffect(() => {
    setLasted(undefined);
    if (!value) return undefined;
    const timer = setTimeout(() => setLasted(value), time);
    return () => clearTimeout(timer);
  }, [value, time]);
  return Boolean(value) && lasted === value;
}
