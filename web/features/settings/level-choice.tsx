import type { JSX } from "preact";
import { LevelStars } from "../../components/controls/setting-pictures";
import { Dialog } from "../../components/dialog/dialog";
import { LEVELS, type Level } from "../../foundation/core/protocol";
import { Choice } from "../../foundation/ui/choice";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { closeDialog } from "../../state/navigation/dialogs";

export function LevelChoice(props: { level: Level; onChange(level: Level): void }): JSX.Element {
  const text = words.value.settings;
  return (
    <Choice
      legend={text.level}
      class="levels"
      options={LEVELS}
      value={props.level}
      label={(level) => text.levels[level]}
      picture={(level) => <LevelStars level={level} />}
      onChange={props.onChange}
    />
  );
}

export function LevelDialog({ match }: { match: LocalMatch }): JSX.Element {
  const text = words.value.settings;
  const { levelAbout } = match.view.value.board.variant === "standard" ? text : words.value.games;
  return (
    <Dialog title={text.level}>
      <Choice
        legend={text.level}
        class="listed hidden-legend"
        options={LEVELS}
        value={match.view.value.settings.level}
        label={(level) => (
          <>
            {text.levels[level]} <small>{levelAbout[level]}</small>
          </>
        )}
        picture={(level) => <LevelStars level={level} />}
        onChange={(level) => match.configure({ level })}
        onDone={closeDialog}
      />
    </Dialog>
  );
}
