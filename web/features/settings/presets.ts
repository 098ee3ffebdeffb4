import { CLASSIC_BOARD } from "../../foundation/core/games";
import type { SettingsChange } from "../../foundation/core/protocol";
import type { LocalMatch } from "../../state/match/local-match";
import { showDialog } from "../../state/navigation/dialogs";
import { type Preferences, setPreferences } from "../../state/preferences/preferences";
import type { PresetName } from "./preset-names";

interface Preset {
  /** The core has the settings of Little ones. */
  settings?: SettingsChange;
  preferences: Partial<Preferences>;
}

// Each preset also resets settings from the others that would spoil it, such as a clock.
const PRESETS: Record<PresetName, Preset> = {
  little: {
    preferences: { pieces: "characters", speech: true, outcomes: false },
  },
  classic: {
    settings: { opponent: "computer", level: "master", mark: "x", first: "x", clock: "off" },
    preferences: { pieces: "marks", speech: false },
  },
  coffee: {
    settings: { mark: "random", first: "coin", clock: "15" },
    preferences: { pieces: "marks", speech: false, theme: "notepad" },
  },
};

export function applyPreset(name: PresetName, match: LocalMatch): void {
  const { settings, preferences } = PRESETS[name];
  setPreferences(preferences);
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
