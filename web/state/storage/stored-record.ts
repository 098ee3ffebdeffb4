import { type ReadonlySignal, signal } from "@preact/signals";
import { StoredText, type Validity } from "./stored-text";

export type Check = (value: unknown) => boolean;

export function oneOf(...allowed: unknown[]): Check {
  return (value) => allowed.includes(value);
}

/** An object in which each of these fields passes its check. */
export function fields(checks: Record<string, Check>): Check {
  return (value) =>
    isObject(value) && Object.entries(checks).every(([key, check]) => check(value[key]));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export interface StoredRecord<T> {
  current: ReadonlySignal<T>;
  /** `change` is given what storage holds now, which another tab may just have written. */
  update(change: (stored: T) => Partial<T>): void;
}

/**
 * A JSON object that survives a reload and is the same in every tab. Raise `version` with any
 * change to its format, and convert the older one here.
 */
export function storedRecord<T extends object>(
  key: string,
  version: number,
  defaults: T,
  checks: Record<keyof T, Check>,
): StoredRecord<T> {
  const validate = (text: string): Validity => {
    try {
      const stored: unknown = JSON.parse(text);
      if (!isObject(stored) || typeof stored.version !== "number") return "damaged";
      if (stored.version > version) return "newer";
      return fields(checks)(stored) ? "fine" : "damaged";
    } catch {
      return "damaged";
    }
  };
  const slot = new StoredText(key, validate);
  const read = (): T => JSON.parse(slot.read() ?? "null") ?? defaults;

  const current = signal(read());
  slot.watch(() => {
    current.value = read();
  });
  return {
    current,
    update(change) {
      const stored = read();
      const changed = { ...stored, ...change(stored), version };
      slot.write(JSON.stringify(changed));
      current.value = changed;
    },
  };
}
