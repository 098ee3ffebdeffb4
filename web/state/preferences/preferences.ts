import { CHARACTERS, type Character, type Seat } from "../../foundation/core/protocol";
import { type Check, fields, oneOf, storedRecord } from "../storage/stored-record";

export const THEMES = ["pastel", "notepad", "blossom", "garden", "night"] as const;
export const LANGUAGES = ["en", "et"] as const;
export const PIECES = ["marks", "characters"] as const;

export type Theme = (typeof THEMES)[number];
export type Language = (typeof LANGUAGES)[number];

/** How the game looks and sounds on this device. The core keeps the rules of the match. */
export interface Preferences {
  /** Null follows the system's light or dark setting. */
  theme: Theme | null;
  /** Null follows the browser. */
  language: Language | null;
  pieces: (typeof PIECES)[number];
  /** Mark every empty cell with what it leads to. */
  outcomes: boolean;
  sound: boolean;
  speech: boolean;
  /** Empty until the player gives one. */
  names: Record<Seat, string>;
  characters: Record<Seat, Character>;
  welcomed: boolean;
}

const DEFAULTS: Preferences = {
  theme: null,
  language: null,
  pieces: "marks",
  outcomes: false,
  sound: true,
  speech: false,
  names: { one: "", two: "" },
  characters: { one: "unicorn", two: "dragon" },
  welcomed: false,
};

function perSeat(check: Check): Check {
  return fields({ one: check, two: check });
}

const CHECKS: Record<keyof Preferences, Check> = {
  theme: oneOf(null, ...THEMES),
  language: oneOf(null, ...LANGUAGES),
  pieces: oneOf(...PIECES),
  outcomes: oneOf(true, false),
  sound: oneOf(true, false),
  speech: oneOf(true, false),
  names: perSeat((name) => typeof name === "string"),
  characters: perSeat(oneOf(...CHARACTERS)),
  welcomed: oneOf(true, false),
};

const record = storedRecord("tictactoe.preferences", 1, DEFAULTS, CHECKS);

export const preferences = record.current;

export function setPreferences(change: Partial<Preferences>): void {
  record.update(() => change);
}
