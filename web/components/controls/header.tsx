import { CircleHelp, Settings, Volume2, VolumeX } from "lucide";
import { Fragment, type JSX } from "preact";
import { RoundButton } from "../../foundation/ui/button";
import logo from "../../foundation/ui/logo.svg";
import { Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import { opens } from "../../state/navigation/dialogs";
import { navigate } from "../../state/navigation/navigation";
import { preferences, setPreferences } from "../../state/preferences/preferences";
import "./header.css";
import type { LocalMatch } from "../../state/match/local-match";
import { OpponentButtons, ScreenButtons } from "./modes";

interface GameHeaderProps {
  match: LocalMatch;
  onOnline?(): void;
}

export function openOnline(): void {
  navigate({ kind: "room" });
}

export function GameHeader({ match, onOnline = openOnline }: GameHeaderProps): JSX.Element {
  return (
    <>
      <Title />
      <GameTools />
      <nav class="modes">
        <OpponentButtons match={match} />
        <ScreenButtons onOnline={onOnline} />
      </nav>
    </>
  );
}

export function Title(): JSX.Element {
  const { title, titleJoin } = words.value;
  return (
    <h1 class="title" tabIndex={-1}>
      <Picture src={logo} />
      <span class="title-words">
        {title.map((word, index) => (
          <Fragment key={word}>
            {index > 0 && titleJoin}
            <span>{word}</span>
          </Fragment>
        ))}
      </span>
    </h1>
  );
}

function GameTools(): JSX.Element {
  const text = words.value;
  return (
    <div class="tools">
      <SoundButton />
      <RoundButton class="quiet" icon={CircleHelp} label={text.help.open} {...opens("help")} />
      <RoundButton
        class="quiet"
        icon={Settings}
        label={text.settings.title}
        {...opens("settings")}
      />
    </div>
  );
}

export function SoundButton(): JSX.Element {
  const { sound } = preferences.value;
  return (
    <RoundButton
      class="quiet"
      icon={sound ? Volume2 : VolumeX}
      label={words.value.settings.sound}
      aria-pressed={sound}
      onClick={() => setPreferences({ sound: !sound })}
    />
  );
}
