import { Pencil, X } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { focusBoard } from "../../components/board/board";
import { Face } from "../../components/faces/face";
import { RoundButton } from "../../foundation/ui/button";
import { Icon, Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { opens } from "../../state/navigation/dialogs";
import { preferences, setPreferences } from "../../state/preferences/preferences";
import { applyPreset, PRESET_NAMES, PRESETS } from "../settings/presets";
import "./welcome.css";

function finish(): void {
  setPreferences({ welcomed: true });
}

function dismiss(): void {
  finish();
  focusBoard();
}

/** Shown on a first visit. It stays through the first game, so that the board does not shift. */
export function Welcome({ match }: { match: LocalMatch }): JSX.Element {
  const text = words.value;
  const presets = preferences.value.setByLink ? [] : PRESET_NAMES;

  useEffect(() => {
    let wasOver = false;
    return match.view.subscribe(({ over }) => {
      if (wasOver && !over) finish();
      wasOver = over;
    });
  }, [match]);

  return (
    <section class="welcome" aria-labelledby="welcome-title">
      <h2 id="welcome-title">{text.welcome.title}</h2>
      <div class="welcome-buttons" data-fit>
        <button
          type="button"
          class="welcome-button"
          title={text.players.edit}
          {...opens("player-one")}
        >
          <span class="welcome-face">
            <Face face={preferences.value.characters.one} />
            <Icon shape={Pencil} />
          </span>
          <span class="welcome-button-label">{text.players.name}</span>
        </button>
        {presets.map((name) => (
          <button
            type="button"
            class="welcome-button"
            key={name}
            title={text.settings.presetAbout[name]}
            onClick={() => {
              applyPreset(name, match);
              dismiss();
            }}
          >
            <Picture src={PRESETS[name].picture} />
            <span class="welcome-button-label">{text.settings.preset[name]}</span>
          </button>
        ))}
      </div>
      <RoundButton icon={X} label={text.welcome.dismiss} onClick={dismiss} />
    </section>
  );
}
