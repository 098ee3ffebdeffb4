import medal from "emoji:sports-medal";
import { Play } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { focusBoard } from "../board/board";
import type { Level, View } from "../core/protocol";
import type { LocalMatch } from "../match/local-match";
import type { Players } from "../players/players";
import { RobotoFace } from "../players/roboto-face";
import { Button } from "../ui/button";
import { Picture } from "../ui/picture";
import { words } from "../words/words";
import { Clock } from "./clock";
import { Prompt } from "./prompt";
import { newsSentence, spokenSentence, statusSentence } from "./sentences";

interface StatusProps {
  match: LocalMatch;
  view: View;
  players: Players;
  /** A hint, in place of whose turn it is. */
  advice: string | undefined;
}

export function StatusLine({ match, view, players, advice }: StatusProps): JSX.Element {
  const { code, seat } = view.status;
  const clock = view.over ? null : view.clock;

  // A view with no news, as after a pause, must not cut short what is being read out.
  const news = useRef("");
  news.current = newsSentence(view, players) || news.current;

  return (
    <Prompt
      sentence={advice ?? statusSentence(view, players)}
      spoken={advice ?? spokenSentence(view, players)}
      news={news.current}
      about={code === "drawn" ? undefined : players[seat]}
      isCheer={code === "won"}
    >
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
      {code === "drawn" && view.unbeatable && (
        <p class="praise">
          <Picture src={medal} />
          {words.value.status.praise}
        </p>
      )}
    </Prompt>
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
