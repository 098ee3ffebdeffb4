// The preferences that travel in a link: how they are written, and how they are read.

import { LANGUAGES } from "./languages";
import { PIECES, type Preferences, THEMES } from "./preferences";

/** These belong to the player or the device. Every other preference needs a parameter below. */
type Personal = "names" | "characters" | "welcomed" | "setByLink" | "gamesSeen";

export type LinkPreferences = {
  [Key in Exclude<keyof Preferences, Personal>]: NonNullable<Preferences[Key]>;
};

const TOGGLE = [true, false];

const PARAMETERS: {
  [Key in keyof LinkPreferences]: { name: string; values: readonly LinkPreferences[Key][] };
} = {
  theme: { name: "theme", values: THEMES },
  language: { name: "lang", values: LANGUAGES },
  sound: { name: "sound", values: TOGGLE },
  speech: { name: "speech", values: TOGGLE },
  pieces: { name: "pieces", values: PIECES },
  outcomes: { name: "outcomes", values: TOGGLE },
  moveNumbers: { name: "numbers", values: TOGGLE },
  rowOneAtBottom: { name: "flip", values: TOGGLE },
};

const KEYS = Object.keys(PARAMETERS) as (keyof LinkPreferences)[];

function spell(value: string | boolean): string {
  if (typeof value === "string") return value;
  return value ? "on" : "off";
}

export function preferenceParameters(chosen: LinkPreferences): Record<string, string> {
  return Object.fromEntries(KEYS.map((key) => [PARAMETERS[key].name, spell(chosen[key])]));
}

export function isPreferenceParameter(name: string): boolean {
  return KEYS.some((key) => PARAMETERS[key].name === name);
}

/** What a parameter sets, or undefined if it is no preference or its value is bad. */
export function readPreference(name: string, text: string): Partial<Preferences> | undefined {
  const key = KEYS.find((each) => PARAMETERS[each].name === name);
  const value = key && PARAMETERS[key].values.find((each) => spell(each) === text);
  return key && value !== undefined ? { [key]: value } : undefined;
}
