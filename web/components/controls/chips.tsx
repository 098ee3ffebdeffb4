import { ChevronDown } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import type { View } from "../../foundation/core/protocol";
import { Icon } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import { opens } from "../../state/navigation/dialogs";
import { BoardLabel } from "./board-label";
import { LevelStars } from "./setting-pictures";
import "./chips.css";

/** Shortcut buttons to the two settings that change most often: board and level. */
export function Chips({ view }: { view: View }): JSX.Element {
  const text = words.value;
  const { level } = view.settings;
  return (
    <div class="chips">
      <Chip dialog="board" name={text.board.name}>
        <BoardLabel board={view.board} />
      </Chip>
      {view.seats.two.computer && (
        <Chip dialog="level" name={text.settings.level}>
          <LevelStars level={level} />
          {text.settings.levels[level]}
        </Chip>
      )}
    </div>
  );
}

interface ChipProps {
  dialog: "board" | "level";
  name: string;
  children: ComponentChildren;
}

function Chip({ dialog, name, children }: ChipProps): JSX.Element {
  return (
    <button type="button" class={`button quiet chip chip-${dialog}`} {...opens(dialog)}>
      <span class="visually-hidden">{name}: </span>
      {children}
      <Icon shape={ChevronDown} />
    </button>
  );
}
