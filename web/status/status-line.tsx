import medal from "emoji:sports-medal";
import { Play } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Level, View } from "../core/protocol";
import type { LocalMatch } from "../match/local-match";
import type { Players } from "../players/players";
import { RobotoFace } from "../players/roboto-face";
import { Button } from "../ui/button";
import { Picture } from "../ui/picture";
import { words } from "../words/words";
import { Clock } from "./clock";
import { newsSentence, statusSentence } from "./sentences";
import "./status-line.css";

interface StatusProps {
  match: LocalMatch;
  view: View;
  players: Players;
}

/** Past this many code units the sentence is set smaller, to leave the board its room. */
const SHORT_SENTENCE = 26;

export function StatusLine({ match, view, players }: StatusProps): JSX.Element {
  const sentence = statusSentence(view, players);
  const { seat, mark } = players[view.status.seat];
  const clock = view.over ? null : view.clock;

  // A view with no news, as after a pause, must not cut short what is being read out.
  const news = useRef("");
  news.current = newsSentence(view, players) || news.current;

  return (
    <div class="status-line" data-long={sentence.length > SHORT_SENTENCE || undefined}>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {news.current}
      </p>
      <p
        role="status"
        class="status"
        data-code={view.status.code}
        data-seat={seat}
        data-mark={mark}
      >
        {sentence}
      </p>
      {clock && <Clock clock={clock} />}
      {view.actions.start && (
        <Button
          class="primary"
          icon={Play}
          label={words.value.actions.start}
          onClick={() => {
            match.send({ type: "start" });
            focusBoard();
          }}
        />
      )}
      {view.offeredLevel && !clock && <Offer match={match} level={view.offeredLevel} />}
      {view.status.code === "drawn" && view.unbeatable && (
        <p class="praise">
          <Picture src={medal} />
          {words.value.status.praise}
        </p>
      )}
    </div>
  );
}

function Offer({ match, level }: { match: LocalMatch; level: Level }): JSX.Element {
  const accept = (): void => {
    match.configure({ level });
    if (match.view.peek().over) match.send({ type: "new-game" });
    focusBoard();
  };
  return (
    <button type="button" class="button offer" onClick={accept}>
      <RobotoFace mood="friendly" />
      {words.value.status.offer(words.value.settings.levels[level])}
    </button>
  );
}

/** For a button that goes away when it is pressed. */
function focusBoard(): void {
  document.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();
}
