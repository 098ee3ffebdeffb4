// The versioned JSON format of a stored record, and how an older version is brought up to date.

import * as v from "valibot";

/** Converts a record from one version to the next. It may throw if the record is malformed. */
export type Upgrade = (older: Record<string, unknown>) => Record<string, unknown>;

export interface RecordFormat<T> {
  /** Describes the current version. It only validates: defaults and transforms are not applied. */
  schema: v.GenericSchema<T>;
  /** The first converts version 1 to 2, and so on. To add a version, append one function. */
  upgrades: Upgrade[];
  /** The version to write, if an older one holds this record as it is. Older releases then read it. */
  lowestVersion?(record: T): number;
}

const VERSIONED = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function currentVersion({ upgrades }: RecordFormat<unknown>): number {
  return upgrades.length + 1;
}

/** The record in the current version, with any unknown fields kept, or why it cannot be read. */
export function parseRecord<T extends object>(
  text: string,
  format: RecordFormat<T>,
): T | "damaged" | "newer" {
  try {
    const stored: unknown = JSON.parse(text);
    if (!v.is(VERSIONED, stored)) return "damaged";
    const { version, ...fields } = stored;
    if (version > currentVersion(format)) return "newer";
    const record = format.upgrades.slice(version - 1).reduce((older, up) => up(older), fields);
    return v.is(format.schema, record) ? record : "damaged";
  } catch {
    return "damaged";
  }
}

export function stringifyRecord<T extends object>(record: T, format: RecordFormat<T>): string {
  const version = format.lowestVersion?.(record) ?? currentVersion(format);
  return JSON.stringify({ ...record, version });
}
