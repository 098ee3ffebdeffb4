import globe from "emoji:globe-showing-europe-africa";
import owl from "emoji:owl";
import type { JSX } from "preact";
import { closeDialog, goTo, screen } from "../app/attention";
import { OPPONENTS } from "../core/protocol";
import type { LocalMatch } from "../match/local-match";
import { OpponentPicture } from "../settings/pictures";
import { Picture } from "../ui/picture";
import { words } from "../words/words";
import "./modes.css";

const isOnline = (): boolean => screen.value?.kind === "room";

/** The games on this device. */
export function OpponentButtons({ match }: { match: LocalMatch }): JSX.Element {
  const current = isOnline() ? null : match.view.value.settings.opponent;
  return (
    <>
      {OPPONENTS.map((opponent) => (
        <button
          type="button"
          class="mode"
          key={opponent}
          aria-pressed={opponent === current}
          onClick={() => {
            match.configure({ opponent });
            if (screen.peek()) goTo(null);
          }}
        >
          <OpponentPicture opponent={opponent} />
          {words.value.settings.opponents[opponent]}
        </button>
      ))}
    </>
  );
}

/** The modes that have a screen of their own. */
export function ScreenButtons(): JSX.Element {
  const text = words.value;
  return (
    <>
      <button
        type="button"
        class="mode"
        aria-pressed={isOnline()}
        onClick={() => (isOnline() ? closeDialog() : goTo({ kind: "room" }))}
      >
        <Picture src={globe} />
        {text.online.title}
      </button>
      <button type="button" class="mode" onClick={() => goTo({ kind: "learn" })}>
        <Picture src={owl} />
        {text.learn.title}
      </button>
    </>
  );
}
