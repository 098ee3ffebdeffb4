import { CircleHelp, Settings, Volume2, VolumeX } from "lucide";
import { Fragment, type JSX } from "preact";
import { openDialog } from "../app/attention";
import { OPPONENTS } from "../core/protocol";
import type { LocalMatch } from "../match/local-match";
import { prefer, preferences } from "../preferences/preferences";
import { OpponentPicture } from "../settings/pictures";
import { RoundButton } from "../ui/button";
import { words } from "../words/words";
import "./header.css";

export function Header({ match }: { match: LocalMatch }): JSX.Element {
  const text = words.value;
  const { sound } = preferences.value;
  return (
    <header class="header">
      <h1 class="title" data-joined={text.titleJoin !== " " || undefined}>
        {text.title.map((word, index) => (
          <Fragment key={word}>
            {index > 0 && text.titleJoin}
            <span>{word}</span>
          </Fragment>
        ))}
      </h1>
      <div class="tools">
        <RoundButton
          icon={sound ? Volume2 : VolumeX}
          label={text.settings.sound}
          aria-pressed={sound}
          onClick={() => prefer({ sound: !sound })}
        />
        <RoundButton
          icon={CircleHelp}
          label={text.help.open}
          aria-haspopup="dialog"
          onClick={() => {
            openDialog.value = "help";
          }}
        />
        <RoundButton
          icon={Settings}
          label={text.settings.title}
          aria-haspopup="dialog"
          onClick={() => {
            openDialog.value = "settings";
          }}
        />
      </div>
      <nav class="modes" aria-label={text.settings.opponent}>
        {OPPONENTS.map((opponent) => (
          <button
            type="button"
            class="mode"
            key={opponent}
            aria-pressed={opponent === match.view.value.settings.opponent}
            onClick={() => match.configure({ opponent })}
          >
            <OpponentPicture opponent={opponent} />
            {text.settings.opponents[opponent]}
          </button>
        ))}
      </nav>
    </header>
  );
}
