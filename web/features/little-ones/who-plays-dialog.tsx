import { Play } from "lucide";
import type { JSX } from "preact";
import { Hand } from "../../components/board/annotations";
import { Dialog } from "../../components/dialog/dialog";
import { Button } from "../../foundation/ui/button";
import { littleOnesWords } from "../../state/i18n/children-words";
import { words } from "../../state/i18n/words";
import { dismissDialog } from "../../state/navigation/dialogs";
import { chooseCharacter, preferences } from "../../state/preferences/preferences";
import { CharacterChoice } from "../settings/character-choice";
import { NameForm } from "../settings/name-form";

/** Shown once, as Little ones begins. */
export function WhoPlaysDialog(): JSX.Element {
  const text = littleOnesWords.value;
  return (
    <Dialog title={text.who}>
      <p class="help-text">{text.locked}</p>
      <CharacterChoice
        isLegendHidden
        value={preferences.value.characters.one}
        onChange={(character) => chooseCharacter("one", character)}
      />
      <NameForm seat="one" />
      <Button class="primary" icon={Play} label={words.value.actions.play} onClick={dismissDialog}>
        <Hand />
      </Button>
    </Dialog>
  );
}
