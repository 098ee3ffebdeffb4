import * as v from "valibot";
import { CHARACTERS, type Character, type Seat } from "../../foundation/core/protocol";
import type { RecordFormat } from "../storage/record-format";
import { storedRecord } from "../storage/stored-record";

export const THEMES = ["pastel", "notepad", "blossom", "garden", "night"] as const;
export const PIECES = ["marks", "characters"] as const;

export type Theme = (typeof THEMES)[number];

const character = v.picklist(CHARACTERS);

const SCHEMA = v.object({
  /** Null follows the system's light or dark setting. */
  theme: v.nullable(v.picklist(THEMES)),
  /** Null follows the browser, and so does a language that only a later release has. */
  language: v.nullable(v.string()),
  pieces: v.picklist(PIECES),
  /** Mark every empty cell with what it leads to. */
  outcomes: v.boolean(),
  /** Number the marks on the analysis board. */
  moveNumbers: v.exactOptional(v.boolean()),
  /** Draw large boards as five-in-a-row players do. */
  rowOneAtBottom: v.exactOptional(v.boolean()),
  sound: v.boolean(),
  speech: v.boolean(),
  /** Empty until the player gives one. */
  names: v.object({ one: v.string(), two: v.string() }),
  characters: v.object({ one: character, two: character }),
  /** The first visit's welcome has been dismissed. */
  welcomed: v.boolean(),
  /** A link has chosen settings, so the welcome offers no preset that would replace them. */
  setByLink: v.optional(v.boolean()),
  /** The games whose rule has been shown. */
  gamesSeen: v.optional(v.array(v.string())),
});

/** How the game looks and sounds on this device. The settings of the match are in its own save. */
export type Preferences = v.InferOutput<typeof SCHEMA>;

/** Version 1 allows no other language, so its readers would take any other for damage. */
const VERSION_1_LANGUAGES = [null, "en", "et"];

export const PREFERENCES_FORMAT: RecordFormat<Preferences> = {
  schema: SCHEMA,
  upgrades: [(older) => older],
  lowestVersion: ({ language }) => (VERSION_1_LANGUAGES.includes(language) ? 1 : 2),
};

const DEFAULTS: Preferences = {
  theme: null,
  language: null,
  pieces: "marks",
  outcomes: false,
  moveNumbers: false,
  rowOneAtBottom: false,
  sound: true,
  speech: false,
  names: { one: "", two: "" },
  characters: { one: "unicorn", two: "dragon" },
  welcomed: false,
};

const record = storedRecord("tictactoe.preferences", PREFERENCES_FORMAT, DEFAULTS);

export const preferences = record.current;

export function setPreferences(change: Partial<Preferences>): void {
  record.update(() => change);
}

/** Against Roboto any character is free. The absent second player then gets the old one. */
export function chooseCharacter(seat: Seat, character: Character): void {
  const { one, two } = preferences.value.characters;
  const chosen = { one, two, [seat]: character };
  setPreferences({ characters: chosen.one === chosen.two ? { one: two, two: one } : chosen });
}
