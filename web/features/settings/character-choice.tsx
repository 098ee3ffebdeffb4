import type { JSX } from "preact";
import { CHARACTERS, type Character } from "../../foundation/core/protocol";
import { Choice } from "../../foundation/ui/choice";
import { dialogWords } from "../../state/i18n/dialog-words";
import "./character-choice.css";
import { Face } from "../../components/faces/face";

interface CharacterChoiceProps {
  value: Character;
  /** Hides the heading, except from screen readers. */
  isLegendHidden?: boolean;
  /** Left out, because the other side has it. */
  taken?: Character | undefined;
  onChange(character: Character): void;
  onDone?(): void;
}

export function CharacterChoice({
  taken,
  isLegendHidden,
  ...choice
}: CharacterChoiceProps): JSX.Element {
  const text = dialogWords.value.players;
  return (
    <Choice
      legend={text.character}
      class={isLegendHidden ? "characters hidden-legend" : "characters"}
      options={CHARACTERS.filter((character) => character !== taken)}
      label={(character) => text.characters[character]}
      picture={(character) => <Face face={character} />}
      {...choice}
    />
  );
}
