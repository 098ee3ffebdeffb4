import type { JSX } from "preact";
import { Dialog } from "../../components/dialog/dialog";
import { Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { closeDialog } from "../../state/navigation/dialogs";
import { AppearanceSettings } from "./appearance-settings";
import { ClearScores } from "./clear-scores";
import { GameSettings } from "./game-settings";
import { applyPreset, PRESET_NAMES, PRESETS } from "./presets";
import "./settings-dialog.css";

export function SettingsDialog({ match }: { match: LocalMatch }): JSX.Element {
  const text = words.value.settings;
  return (
    <Dialog title={text.title} isWide>
      <div class="settings">
        <fieldset class="presets">
          <legend class="legend">{text.presets}</legend>
          <div class="tiles">
            {PRESET_NAMES.map((name) => (
              <button
                type="button"
                class="tile-face"
                key={name}
                onClick={() => {
                  closeDialog();
                  applyPreset(name, match);
                }}
              >
                <span class="tile-picture">
                  <Picture src={PRESETS[name].picture} />
                </span>
                <span class="tile-label">
                  {text.preset[name]} <small>{text.presetAbout[name]}</small>
                </span>
              </button>
            ))}
          </div>
        </fieldset>
        <section class="settings-look">
          <h3 class="visually-hidden">{text.look}</h3>
          <AppearanceSettings hasCoach />
        </section>
        <section class="settings-game">
          <h3 class="visually-hidden">{text.game}</h3>
          <GameSettings match={match} />
          <ClearScores match={match} />
        </section>
      </div>
    </Dialog>
  );
}
