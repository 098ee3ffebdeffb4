import { type Signal, useSignal } from "@preact/signals";
import { Check, Eraser } from "lucide";
import type { JSX } from "preact";
import { Dialog } from "../../components/dialog/dialog";
import type { Character, Seat } from "../../foundation/core/protocol";
import { Icon } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import { closeDialog } from "../../state/navigation/dialogs";
import { checkName, MAX_NAME_LENGTH } from "../../state/players/name";
import { preferences, setPreferences } from "../../state/preferences/preferences";
import { PiecesSwitch } from "./appearance-settings";
import { CharacterChoice } from "./character-choice";
import "./player-dialog.css";

export function PlayerDialog({ seat }: { seat: Seat }): JSX.Element {
  const text = words.value.players;
  const typed = useSignal(preferences.value.names[seat]);
  return (
    <Dialog title={text.edit}>
      <NameForm seat={seat} typed={typed} />
      <CharacterChoice
        value={preferences.value.characters[seat]}
        onChange={(character) => {
          // Also save a name that was typed but not submitted.
          const checked = checkName(typed.value);
          if ("name" in checked) setName(seat, checked.name);
          chooseCharacter(seat, character);
        }}
      />
      <PiecesSwitch />
    </Dialog>
  );
}

function NameForm({ seat, typed }: { seat: Seat; typed: Signal<string> }): JSX.Element {
  const text = words.value.players;
  const { names } = preferences.value;
  const problem = useSignal<"empty" | "long" | null>(null);

  const rename = (name: string): void => {
    setName(seat, name);
    closeDialog();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const checked = checkName(typed.value);
    if ("name" in checked) rename(checked.name);
    else problem.value = checked.problem;
  };

  return (
    <form class="name-form" onSubmit={submit}>
      <label for="name" class="legend">
        {text.name}
      </label>
      <div class="name-row">
        <input
          id="name"
          type="text"
          dir="auto"
          autocomplete="off"
          // Some browsers send what they spell-check to a server.
          spellcheck={false}
          enterkeyhint="done"
          value={typed.value}
          aria-invalid={problem.value !== null}
          aria-describedby="name-problem"
          onInput={(event) => {
            typed.value = event.currentTarget.value;
            problem.value = null;
          }}
        />
        <button type="submit" class="button primary" aria-label={text.saveName}>
          <Icon shape={Check} />
        </button>
        {names[seat] && (
          <button
            type="button"
            class="button"
            aria-label={text.forgetName}
            title={text.forgetName}
            onClick={() => rename("")}
          >
            <Icon shape={Eraser} />
          </button>
        )}
      </div>
      <p id="name-problem" class="error-text" aria-live="assertive">
        {problem.value === "empty" && text.nameEmpty}
        {problem.value === "long" && text.nameLong(MAX_NAME_LENGTH)}
      </p>
    </form>
  );
}

function setName(seat: Seat, name: string): void {
  setPreferences({ names: { ...preferences.value.names, [seat]: name } });
}

/** The two sides never share a character: taking the other's swaps them. */
function chooseCharacter(seat: Seat, character: Character): void {
  const { one, two } = preferences.value.characters;
  const chosen = { one, two, [seat]: character };
  setPreferences({ characters: chosen.one === chosen.two ? { one: two, two: one } : chosen });
}
