import { Pencil, X } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { focusBoard } from "../../components/board/board";
import { Face } from "../../components/faces/face";
import { RoundButton } from "../../foundation/ui/button";
import { Icon, Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { opens } from "../../state/navigation/dialogs";
import { reportLoadFailure } from "../../state/notices/notices";
import { preferences, setPreferences } from "../../state/preferences/preferences";
import { PRESET_NAMES, PRESET_PICTURES, type PresetName } from "../settings/preset-names";
import "./welcome.css";

function finish(): void {
  setPreferences({ welcomed: true });
}

function dismiss(): void {
  finish();
  focusBoard();
}

export interface WelcomeProps {
  match: LocalMatch;
  /** Applies a preset once the code that shows it has come. If that fails, nothing changes. */
  onPreset(name: PresetName): Promise<void>;
}

/** Shown on a first visit. It stays through the first game, so that the board does not shift. */
export function Welcome({ match, onPreset }: WelcomeProps): JSX.Element {
  const text = words.value;
  const presets = preferences.value.setByLink ? [] : PRESET_NAMES;
  const [isWaiting, setWaiting] = useState(false);
  const choose = (name: PresetName): void => {
    if (isWaiting) return;
    // Little ones speaks, and iOS allows that only after `speak` has been called inside a tap.
    if (name === "little") globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    setWaiting(true);
    void onPreset(name)
      .then(dismiss, reportLoadFailure)
      .then(() => setWaiting(false));
  };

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
            onClick={() => choose(name)}
          >
            <Picture src={PRESET_PICTURES[name]} />
            <span class="welcome-button-label">{text.settings.preset[name]}</span>
          </button>
        ))}
      </div>
      <RoundButton icon={X} label={text.welcome.dismiss} onClick={dismiss} />
      {isWaiting && <progress class="loading" aria-label={text.loading} />}
    </section>
  );
}
