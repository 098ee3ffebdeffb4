import type { JSX } from "preact";
import { Face } from "../../components/faces/face";
import { Switch } from "../../foundation/ui/switch";
import { dialogWords } from "../../state/i18n/dialog-words";
import { preferences, setPreferences } from "../../state/preferences/preferences";

export function PiecesSwitch(): JSX.Element {
  const { pieces, characters } = preferences.value;
  return (
    <Switch
      label={dialogWords.value.settings.pieces}
      picture={<Face face={characters.one} />}
      isOn={pieces === "characters"}
      onChange={(isOn) => setPreferences({ pieces: isOn ? "characters" : "marks" })}
    />
  );
}
