import type { JSX } from "preact";
import { CHARACTERS, type Character } from "../../foundation/core/protocol";
import { Choice } from "../../foundation/ui/choice";
import { words } from "../../state/i18n/words";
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
  const text = words.value.players;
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
