import type { JSX } from "preact";
import { closeDialog } from "../app/attention";
import { ScreenButtons } from "../controls/modes";
import type { LocalMatch } from "../match/local-match";
import { applyPreset, PRESET_NAMES, PRESETS } from "../preferences/presets";
import { Dialog } from "../ui/dialog";
import { Picture } from "../ui/picture";
import { words } from "../words/words";
import { ClearScores } from "./clear-scores";
import { GameSettings } from "./game-settings";
import { LookSettings } from "./look-settings";
import "./settings-dialog.css";

export function SettingsDialog({ match }: { match: LocalMatch }): JSX.Element {
  const text = words.value.settings;
  return (
    <Dialog title={text.title} isWide>
      <div class="folded-modes">
        <ScreenButtons />
      </div>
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
                  applyPreset(name, match);
                  closeDialog();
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
        <section class="settings-game">
          <h3 class="unseen">{text.game}</h3>
          <GameSettings match={match} />
        </section>
        <section class="settings-look">
          <h3 class="unseen">{text.look}</h3>
          <LookSettings hasCoach />
          <ClearScores match={match} />
        </section>
      </div>
    </Dialog>
  );
}
