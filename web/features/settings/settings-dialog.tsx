import { LockOpen } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "../../components/dialog/dialog";
import { Icon, Picture } from "../../foundation/ui/picture";
import { littleOnesWords } from "../../state/i18n/children-words";
import { dialogWords } from "../../state/i18n/dialog-words";
import type { LocalMatch } from "../../state/match/local-match";
import { closeDialog } from "../../state/navigation/dialogs";
import { isJustUnlocked } from "../../state/navigation/little-ones";
import { AppearanceSettings } from "./appearance-settings";
import { ClearScores } from "./clear-scores";
import { GameSettings } from "./game-settings";
import { PRESET_NAMES, PRESET_PICTURES } from "./preset-names";
import { applyPreset } from "./presets";
import "./settings-dialog.css";

export function SettingsDialog({ match }: { match: LocalMatch }): JSX.Element {
  const text = dialogWords.value.settings;
  return (
    <Dialog title={text.title} isWide>
      {isJustUnlocked.value && <UnlockedNote />}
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
                  <Picture src={PRESET_PICTURES[name]} />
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

function UnlockedNote(): JSX.Element {
  useLayoutEffect(
    () => () => {
      isJustUnlocked.value = false;
    },
    [],
  );
  return (
    <p class="unlocked-note" role="alert">
      <Icon shape={LockOpen} />
      {littleOnesWords.value.unlocked}
    </p>
  );
}
