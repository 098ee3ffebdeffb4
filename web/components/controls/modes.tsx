import globe from "emoji:globe-showing-europe-africa";
import owl from "emoji:owl";
import type { JSX } from "preact";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import { LOCAL_OPPONENTS } from "../../foundation/core/opponents";
import { Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { currentRoute, navigate } from "../../state/navigation/navigation";
import { OpponentPicture } from "./setting-pictures";
import "./modes.css";

const isOnline = (): boolean => currentRoute.value?.kind === "room";

/** Buttons that switch between the local games: against Roboto, or two players. */
export function OpponentButtons({ match }: { match: LocalMatch }): JSX.Element {
  const current = isOnline() ? null : match.view.value.settings.opponent;
  return (
    <>
      {LOCAL_OPPONENTS.map((opponent) => (
        <button
          type="button"
          class="mode"
          key={opponent}
          aria-pressed={opponent === current}
          onClick={() => {
            match.configure({ opponent });
            if (currentRoute.peek()) navigate(null);
          }}
        >
          <OpponentPicture opponent={opponent} />
          {words.value.settings.opponents[opponent]}
        </button>
      ))}
    </>
  );
}

/** Buttons for the modes that have their own screen: Online and Learn. */
export function ScreenButtons({ onOnline }: { onOnline(): void }): JSX.Element {
  if (IS_ONE_FILE) return <LearnButton />;
  const text = words.value;
  return (
    <>
      <button type="button" class="mode" aria-pressed={isOnline()} onClick={onOnline}>
        <Picture src={globe} />
        {text.modes.online}
      </button>
      <LearnButton />
    </>
  );
}

export function LearnButton(): JSX.Element {
  return (
    <button type="button" class="mode" onClick={() => navigate({ kind: "learn" })}>
      <Picture src={owl} />
      {words.value.modes.learn}
    </button>
  );
}
