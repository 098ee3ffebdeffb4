import { signal } from "@preact/signals";
import type { Seat } from "../core/protocol";
import { CHARACTERS, type Character } from "../players/characters";
import { Slot, type Verdict } from "../storage/slot";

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
  sound: boolean;
  speech: boolean;
  /** Empty until the player gives one. */
  names: Record<Seat, string>;
  characters: Record<Seat, Character>;
  welcomed: boolean;
}

/** Raise this with any change to the format, and teach `judge` and `read` the older one. */
const VERSION = 1;

const DEFAULTS: Preferences = {
  theme: null,
  language: null,
  pieces: "marks",
  sound: true,
  speech: false,
  names: { one: "", two: "" },
  characters: { one: "unicorn", two: "dragon" },
  welcomed: false,
};

type Check = (value: unknown) => boolean;

function oneOf(...allowed: unknown[]): Check {
  return (value) => allowed.includes(value);
}

function perSeat(check: Check): Check {
  return (value) => isObject(value) && check(value.one) && check(value.two);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

const CHECKS: Record<keyof Preferences, Check> = {
  theme: oneOf(null, ...THEMES),
  language: oneOf(null, ...LANGUAGES),
  pieces: oneOf(...PIECES),
  sound: oneOf(true, false),
  speech: oneOf(true, false),
  names: perSeat((name) => typeof name === "string"),
  characters: perSeat(oneOf(...CHARACTERS)),
  welcomed: oneOf(true, false),
};

function judge(text: string): Verdict {
  try {
    const stored: unknown = JSON.parse(text);
    if (!isObject(stored) || typeof stored.version !== "number") return "damaged";
    if (stored.version > VERSION) return "newer";
    return Object.entries(CHECKS).every(([key, check]) => check(stored[key])) ? "fine" : "damaged";
  } catch {
    return "damaged";
  }
}

const slot = new Slot("tictactoe.preferences", judge);

function read(): Preferences {
  const text = slot.read();
  return text === null ? DEFAULTS : JSON.parse(text);
}

export const preferences = signal(read());

slot.watch(() => {
  preferences.value = read();
});

export function prefer(change: Partial<Preferences>): void {
  const changed = { ...read(), ...change };
  slot.write(JSON.stringify({ ...changed, version: VERSION }));
  preferences.value = changed;
}
