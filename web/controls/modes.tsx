import owl from "emoji:owl";
import type { JSX } from "preact";
import { goTo } from "../app/attention";
import { OPPONENTS } from "../core/protocol";
import type { LocalMatch } from "../match/local-match";
import { OpponentPicture } from "../settings/pictures";
import { Picture } from "../ui/picture";
import { words } from "../words/words";
import "./modes.css";

export function Modes({ match }: { match: LocalMatch }): JSX.Element {
  return (
    <nav class="modes">
      {OPPONENTS.map((opponent) => (
        <button
          type="button"
          class="mode"
          key={opponent}
          aria-pressed={opponent === match.view.value.settings.opponent}
          onClick={() => match.configure({ opponent })}
        >
          <OpponentPicture opponent={opponent} />
          {words.value.settings.opponents[opponent]}
        </button>
      ))}
      <LearnButton class="mode" />
    </nav>
  );
}

export function LearnButton(props: { class: string }): JSX.Element {
  return (
    <button type="button" class={props.class} onClick={() => goTo({ kind: "learn" })}>
      <Picture src={owl} />
      {words.value.learn.title}
    </button>
  );
}
