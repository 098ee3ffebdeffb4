import { type ReadonlySignal, signal } from "@preact/signals";
import { parseRecord, type RecordFormat, stringifyRecord } from "./record-format";
import { StoredText } from "./stored-text";

export interface StoredRecord<T> {
  current: ReadonlySignal<T>;
  /** `change` is given what storage holds now, which another tab may just have written. */
  update(change: (stored: T) => Partial<T>): void;
}

/**
 * A JSON object in localStorage, the same in every tab. An older version is upgraded in memory
 * when it is read, and stored anew at the next update.
 */
export function storedRecord<T extends object>(
  key: string,
  format: RecordFormat<T>,
  defaults: NoInfer<T>,
): StoredRecord<T> {
  const stored = new StoredText(key, (text) => {
    const record = parseRecord(text, format);
    return typeof record === "string" ? record : "valid";
  });
  const read = (): T => {
    const text = stored.read();
    const record = text === null ? defaults : parseRecord(text, format);
    return typeof record === "string" ? defaults : record;
  };

  const current = signal(read());
  stored.watch(() => {
    current.value = read();
  });
  return {
    current,
    update(change) {
      const before = read();
      const changed = { ...before, ...change(before) };
      stored.write(stringifyRecord(changed, format));
      current.value = changed;
    },
  };
}
