import type { JSX } from "preact";
import { LevelStars } from "../../components/controls/setting-pictures";
import { Dialog } from "../../components/dialog/dialog";
import { LEVELS_BY_STRENGTH, type Level, type Variant } from "../../foundation/core/protocol";
import { Choice } from "../../foundation/ui/choice";
import { dialogWords } from "../../state/i18n/dialog-words";
import { closeDialog } from "../../state/navigation/dialogs";
import "./level-choice.css";

export function LevelChoice(props: { level: Level; onChange(level: Level): void }): JSX.Element {
  const text = dialogWords.value.settings;
  return (
    <Choice
      legend={text.level}
      class="levels"
      options={LEVELS_BY_STRENGTH}
      value={props.level}
      label={(level) => text.levels[level]}
      picture={(level) => <LevelStars level={level} />}
      onChange={props.onChange}
    />
  );
}

interface LevelDialogProps {
  game: Variant;
  level: Level;
  /** Called also for the level that is chosen already. */
  onChoose(level: Level): void;
}

export function LevelDialog({ game, level: chosen, onChoose }: LevelDialogProps): JSX.Element {
  const text = dialogWords.value.settings;
  const { levelAbout } = game === "standard" ? text : dialogWords.value.games;
  return (
    <Dialog title={text.level}>
      <Choice
        legend={text.level}
        class="listed hidden-legend"
        options={LEVELS_BY_STRENGTH}
        value={chosen}
        label={(level) => (
          <>
            {text.levels[level]} <small>{levelAbout[level]}</small>
          </>
        )}
        picture={(level) => <LevelStars level={level} />}
        onDone={(level) => {
          closeDialog();
          onChoose(level);
        }}
      />
    </Dialog>
  );
}
