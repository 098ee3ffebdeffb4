import { ArrowUp10, Eye, ListOrdered, Speech, Volume2 } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { OutcomeBadge } from "../../components/board/outcome-badge";
import { ThemePicture } from "../../components/controls/setting-pictures";
import { Choice } from "../../foundation/ui/choice";
import { Icon } from "../../foundation/ui/picture";
import { Switch } from "../../foundation/ui/switch";
import { coachWords } from "../../state/i18n/deferred-words";
import { dialogWords } from "../../state/i18n/dialog-words";
import { wantedLanguage } from "../../state/i18n/words";
import { LANGUAGE_NAMES, LANGUAGES } from "../../state/preferences/languages";
import { preferences, setPreferences, THEMES } from "../../state/preferences/preferences";
import { findVoices, voice } from "../../state/sound/speech";
import { theme } from "../../state/themes/theme";
import "./appearance-settings.css";
import { PiecesSwitch } from "./pieces-switch";

export function AppearanceSettings({ hasCoach = false }: { hasCoach?: boolean }): JSX.Element {
  const text = dialogWords.value.settings;
  useEffect(findVoices, []);
  return (
    <>
      <Choice
        legend={text.theme}
        class="themes"
        options={THEMES}
        value={theme.value}
        label={(each) => text.themes[each]}
        picture={(each) => <ThemePicture theme={each} />}
        onChange={(chosen) => setPreferences({ theme: chosen })}
      />
      <div class="switches">
        <PiecesSwitch />
        {hasCoach && <OutcomesSwitch />}
        <Switch
          label={text.sound}
          picture={<Icon shape={Volume2} />}
          isOn={preferences.value.sound}
          onChange={(sound) => setPreferences({ sound })}
        />
        {voice.value && (
          <Switch
            label={text.speech}
            picture={<Icon shape={Speech} />}
            isOn={preferences.value.speech}
            onChange={(speech) => setPreferences({ speech })}
          />
        )}
        {hasCoach && <MoveNumbersSwitch />}
        <RowOneSwitch />
      </div>
      <Choice
        legend={text.languageChoice}
        class="horizontal languages"
        options={LANGUAGES}
        value={wantedLanguage.value}
        label={(each) => <span lang={each}>{LANGUAGE_NAMES[each]}</span>}
        onChange={(chosen) => setPreferences({ language: chosen })}
      />
    </>
  );
}

export function MoveNumbersSwitch(): JSX.Element {
  return (
    <Switch
      label={dialogWords.value.settings.moveNumbers}
      picture={<Icon shape={ListOrdered} />}
      isOn={preferences.value.moveNumbers ?? false}
      onChange={(moveNumbers) => setPreferences({ moveNumbers })}
    />
  );
}

export function RowOneSwitch(): JSX.Element {
  return (
    <Switch
      label={dialogWords.value.settings.rowOneAtBottom}
      picture={<Icon shape={ArrowUp10} />}
      isOn={preferences.value.rowOneAtBottom ?? false}
      onChange={(rowOneAtBottom) => setPreferences({ rowOneAtBottom })}
    />
  );
}

function OutcomesSwitch(): JSX.Element {
  const { outcomes } = preferences.value;
  return (
    <>
      <Switch
        label={coachWords.value.showOutcomes}
        picture={<Icon shape={Eye} />}
        isOn={outcomes}
        onChange={(isOn) => setPreferences({ outcomes: isOn })}
      />
      {outcomes && <OutcomeKey />}
    </>
  );
}

function OutcomeKey(): JSX.Element {
  const text = coachWords.value;
  return (
    <p class="help-text outcome-key">
      {(["win", "draw", "loss", "unknown"] as const).map((value) => (
        <span key={value}>
          <OutcomeBadge value={value} moves={null} guess={null} />
          {text.values[value]}
        </span>
      ))}
      {text.outcomeNumber}
    </p>
  );
}
