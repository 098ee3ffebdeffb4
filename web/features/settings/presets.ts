import babyChick from "emoji:front-facing-baby-chick";
import hotBeverage from "emoji:hot-beverage";
import trophy from "emoji:trophy";
import { statusExtras } from "../../components/status/deferred";
import { CLASSIC_BOARD } from "../../foundation/core/games";
import type { SettingsChange } from "../../foundation/core/protocol";
import type { LocalMatch } from "../../state/match/local-match";
import { showDialog } from "../../state/navigation/dialogs";
import { type Preferences, setPreferences } from "../../state/preferences/preferences";

export const PRESET_NAMES = ["little", "classic", "coffee"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

interface Preset {
  picture: string;
  /** The core has the settings of Little ones. */
  settings?: SettingsChange;
  preferences: Partial<Preferences>;
}

// Each preset also resets settings from the others that would spoil it, such as a clock.
export const PRESETS: Record<PresetName, Preset> = {
  little: {
    picture: babyChick,
    preferences: { pieces: "characters", speech: true, outcomes: false },
  },
  classic: {
    picture: trophy,
    settings: { opponent: "computer", level: "master", mark: "x", first: "x", clock: "off" },
    preferences: { pieces: "marks", speech: false },
  },
  coffee: {
    picture: hotBeverage,
    settings: { mark: "random", first: "coin", clock: "15" },
    preferences: { pieces: "marks", speech: false, theme: "notepad" },
  },
};

export function applyPreset(name: PresetName, match: LocalMatch): void {
  const { settings, preferences } = PRESETS[name];
  setPreferences(preferences);
  // iOS speaks only after `speak` is called in a tap, and the code of speech may still be on its way.
  if (preferences.speech && !statusExtras.peek()) {
    globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  }
  if (!settings) {
    match.send({ type: "little-ones", on: true });
    setPreferences({ welcomed: true });
    showDialog("little-one");
    return;
  }
  const leavesGame = name === "classic" && match.view.peek().board.variant !== "standard";
  match.configure({
    ...settings,
    ...(leavesGame && { board: CLASSIC_BOARD }),
    atOnce: true,
  });
}
