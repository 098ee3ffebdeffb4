import type { JSX } from "preact";
import { closeDialog } from "../app/attention";
import { LEVELS, type Level } from "../core/protocol";
import type { LocalMatch } from "../match/local-match";
import { Choice } from "../ui/choice";
import { Dialog } from "../ui/dialog";
import { words } from "../words/words";
import { LevelStars } from "./pictures";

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
        picture={(level) => <LevelStars level={level} />}
        onChange={(level) => match.configure({ level })}
        onDone={closeDialog}
      />
    </Dialog>
  );
}
