// Covers: tests/data/saves

import { readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { LAST_CHILD_FORMAT } from "../../web/features/learn/hand-over";
import { PUZZLES_FORMAT } from "../../web/features/learn/saved-puzzles";
import { GAME_FORMAT } from "../../web/state/games/game-format";
import { PREFERENCES_FORMAT } from "../../web/state/preferences/preferences";
import { PROGRESS_FORMAT } from "../../web/state/progress/progress";
import { TOURNAMENTS_FORMAT } from "../../web/state/rooms/class-tickets";
import { ROOMS_FORMAT } from "../../web/state/rooms/tickets";
import {
  currentVersion,
  parseRecord,
  type RecordFormat,
  stringifyRecord,
} from "../../web/state/storage/record-format";

// The modules that hold the formats listen for other tabs as soon as they are imported.
vi.hoisted(() => vi.stubGlobal("addEventListener", () => undefined));

describe("a format with two upgrades", () => {
  const format: RecordFormat<{ names: string[]; volume: number }> = {
    schema: v.object({ names: v.array(v.string()), volume: v.number() }),
    upgrades: [
      ({ name, ...rest }) => ({ ...rest, names: v.parse(v.string(), name).split(" and ") }),
      (older) => ({ ...older, volume: v.parse(v.array(v.string()), older.names).length }),
    ],
  };
  const parse = (record: unknown) => parseRecord(JSON.stringify(record), format);

  test("version 1 goes through both, in order", () => {
    expect(parse({ version: 1, name: "Mia and Leo" })).toEqual({
      names: ["Mia", "Leo"],
      volume: 2,
    });
  });

  test("version 2 goes through only the second", () => {
    expect(parse({ version: 2, names: ["Mia"] })).toEqual({ names: ["Mia"], volume: 1 });
  });

  test("it is written as version 3, which reads back unchanged", () => {
    const record = { names: ["Mia"], volume: 7 };
    const text = stringifyRecord(record, format);
    expect(JSON.parse(text).version).toBe(3);
    expect(parseRecord(text, format)).toEqual(record);
  });

  test("a field that the schema does not know is kept", () => {
    expect(parse({ version: 1, name: "Mia", pet: "cat" })).toHaveProperty("pet", "cat");
  });

  test("a later version is newer, whatever it holds", () => {
    expect(parse({ version: 4 })).toBe("newer");
  });

  test.each([
    ["an upgrade throws", '{"version":1,"name":5}'],
    ["it does not fit the schema", '{"version":3,"names":["Mia"]}'],
    ["it has no version", '{"names":[],"volume":1}'],
    ["its version is 0", '{"version":0,"names":[],"volume":1}'],
    ["its version is a fraction", '{"version":2.5,"names":[],"volume":1}'],
    ["it is no object", "null"],
    ["it is cut short", '{"version":3,"na'],
  ])("a record is damaged if %s", (_, text) => {
    expect(parseRecord(text, format)).toBe("damaged");
  });
});

test.each([
  [null, 1],
  ["et", 1],
  ["es", 2],
  ["a later release's", 2],
])("preferences with the language %s are written as version %i", (language, version) => {
  const stored = JSON.parse(readFileSync("tests/data/saves/preferences-1.json", "utf8"));
  const text = stringifyRecord({ ...stored, language }, PREFERENCES_FORMAT);
  expect(JSON.parse(text).version).toBe(version);
  expect(parseRecord(text, PREFERENCES_FORMAT)).toHaveProperty("language", language);
});

describe.each<[string, RecordFormat<object>]>([
  ["games", GAME_FORMAT],
  ["last-child", LAST_CHILD_FORMAT],
  ["preferences", PREFERENCES_FORMAT],
  ["progress", PROGRESS_FORMAT],
  ["puzzles", PUZZLES_FORMAT],
  ["rooms", ROOMS_FORMAT],
  ["tournaments", TOURNAMENTS_FORMAT],
])("the stored %s", (name, format) => {
  const versions = Array.from({ length: currentVersion(format) }, (_, index) => index + 1);

  test.each(versions)("version %i has a fixture, which opens whole", (version) => {
    const text = readFileSync(`tests/data/saves/${name}-${version}.json`, "utf8");
    const { version: stored, ...fields } = JSON.parse(text);
    expect(stored).toBe(version);
    expect(parseRecord(text, format)).toMatchObject(fields);
  });
});
