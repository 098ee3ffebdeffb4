import type { JSX } from "preact";
import { LEVELS } from "../core/protocol";
import type { LocalMatch } from "../match/local-match";
import { Choice } from "../ui/choice";
import { closeDialog, Dialog } from "../ui/dialog";
import { words } from "../words/words";
import { Stars } from "./pictures";

export function LevelChoice({ match }: { match: LocalMatch }): JSX.Element {
  const text = words.value.settings;
  return (
    <Choice
      legend={text.level}
      class="levels"
      options={LEVELS}
      value={match.view.value.settings.level}
      label={(level) => text.levels[level]}
      picture={(level) => <Stars level={level} />}
      onChange={(level) => match.configure({ level })}
    />
  );
}

export function LevelDialog({ match }: { match: LocalMatch }): JSX.Element {
  const text = words.value.settings;
  return (
    <Dialog title={text.level}>
      <Choice
        legend={text.level}
        class="listed untitled"
        options={LEVELS}
        value={match.view.value.settings.level}
        label={(level) => (
          <>
            {text.levels[level]} <small>{text.levelAbout[level]}</small>
          </>
        )}
        picture={(level) => <Stars level={level} />}
        onChange={(level) => match.configure({ level })}
        onDone={closeDialog}
      />
    </Dialog>
  );
}
