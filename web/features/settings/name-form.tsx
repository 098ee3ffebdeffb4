import { useSignal } from "@preact/signals";
import { Check, Eraser, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Seat } from "../../foundation/core/protocol";
import { Icon } from "../../foundation/ui/picture";
import { dialogWords } from "../../state/i18n/dialog-words";
import { closeDialog, useSaveOnDismiss } from "../../state/navigation/dialogs";
import { checkName, MAX_NAME_LENGTH } from "../../state/players/name";
import { preferences, setPreferences } from "../../state/preferences/preferences";
import "./name-form.css";

export function NameForm({ seat }: { seat: Seat }): JSX.Element {
  const text = dialogWords.value.players;
  const { names } = preferences.value;
  /** Null until the player types, so that a name given in another tab is not overwritten. */
  const typed = useSignal<string | null>(null);
  const problem = useSignal<"empty" | "long" | null>(null);
  /** Kept only while the dialog is open, because a removed name must not stay on the device. */
  const removed = useSignal("");
  const box = useRef<HTMLInputElement>(null);

  const save = (): boolean => {
    const checked = checkName(typed.value ?? names[seat]);
    if ("name" in checked) setName(seat, checked.name);
    else {
      problem.value = checked.problem;
      box.current?.focus();
    }
    return "name" in checked;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (save()) closeDialog();
  };
  const eraserLabel = names[seat] ? text.forgetName : text.restoreName;
  const removeOrRestore = (): void => {
    setName(seat, names[seat] ? "" : removed.value);
    removed.value = names[seat];
    typed.value = problem.value = null;
  };
  // A player who has seen the message may leave, and keeps the old name.
  useSaveOnDismiss(
    () => (typed.value ?? names[seat]) === names[seat] || problem.value !== null || save(),
  );

  return (
    <form class="name-form" onSubmit={submit}>
      <label for="name" class="legend">
        {text.name}
      </label>
      <div class="name-row">
        <input
          ref={box}
          id="name"
          type="text"
          dir="auto"
          autocomplete="off"
          // Some browsers send what they spell-check to a server.
          spellcheck={false}
          enterkeyhint="done"
          value={typed.value ?? names[seat]}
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
        {(names[seat] || removed.value) && (
          <button
            type="button"
            class="button"
            aria-label={eraserLabel}
            title={eraserLabel}
            onClick={removeOrRestore}
          >
            <Icon shape={names[seat] ? Eraser : Undo2} />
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
