import { Grid3x3 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ScreenButtons } from "../../components/controls/modes";
import { Dialog } from "../../components/dialog/dialog";
import type { BoardView } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { closeDialog, opens } from "../../state/navigation/dialogs";
import { AppearanceSettings } from "./appearance-settings";
import { ClearScores } from "./clear-scores";
import { GameSettings } from "./game-settings";
import { applyPreset, PRESET_NAMES, PRESETS } from "./presets";
import "./settings-dialog.css";

export function SettingsDialog({ match }: { match: LocalMatch }): JSX.Element {
  const text = words.value.settings;
  return (
    <Dialog title={text.title} isWide>
      <div class="dialog-modes">
        <ScreenButtons />
      </div>
      <HiddenBoardChip board={match.view.value.board} />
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

/** The way to the board picker, only where a short screen has no room for the board's chip. */
function HiddenBoardChip({ board }: { board: BoardView }): JSX.Element | null {
  const [isHidden, setHidden] = useState(false);
  useLayoutEffect(() => {
    setHidden(!document.querySelector(".chip-board")?.clientWidth);
  }, []);
  const label = `${words.value.board.name}: ${board.width}×${board.height}`;
  return isHidden ? <Button icon={Grid3x3} label={label} {...opens("board")} /> : null;
}
