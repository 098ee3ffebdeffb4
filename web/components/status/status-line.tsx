import medal from "emoji:sports-medal";
import { Play } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import type { Level, View } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { type Players, playersOf } from "../../state/players/players";
import { type Advice, adviceIfCurrent } from "../advice/use-advice";
import { focusBoard } from "../board/board";
import { RobotoFace } from "../faces/roboto-face";
import { Clock } from "./clock";
import { Prompt } from "./prompt";
import { eventsAnnouncement, spokenSentence, statusSentence } from "./sentences";

interface MatchPromptProps {
  view: View;
  players: Players;
  advice: Advice;
  children?: ComponentChildren;
}

/** The turn or the result of a match, or a hint in its place. */
export function MatchPrompt({ view, players, advice, children }: MatchPromptProps): JSX.Element {
  const { code, seat } = view.status;
  const { pointAt } = advice.annotations;
  return (
    <Prompt
      sentence={advice.sentence ?? statusSentence(view, players)}
      spoken={advice.sentence ?? spokenSentence(view, players)}
      announcement={
        pointAt ? words.value.announcement.hint(pointAt) : eventsAnnouncement(view, players)
      }
      turnId={view.turnId}
      about={code === "drawn" ? undefined : players[seat]}
      isCelebration={code === "won"}
    >
      {children}
    </Prompt>
  );
}

export function StatusLine({ match, advice }: { match: LocalMatch; advice: Advice }): JSX.Element {
  const view = match.latest.value;
  const clock = view.over ? null : view.clock;

  return (
    <MatchPrompt view={view} players={playersOf(view)} advice={adviceIfCurrent(advice, view)}>
      {clock && <Clock clock={clock} />}
      {view.actions.start && <StartButton onStart={() => match.send({ type: "start" })} />}
      {view.offeredLevel && !clock && <LevelOffer match={match} level={view.offeredLevel} />}
      {view.status.code === "drawn" && view.unbeatable && (
        <p class="praise">
          <Picture src={medal} />
          {words.value.status.praise}
        </p>
      )}
    </MatchPrompt>
  );
}

export function StartButton({ onStart }: { onStart(): void }): JSX.Element {
  return (
    <Button
      class="primary"
      icon={Play}
      label={words.value.actions.start}
      onClick={() => {
        onStart();
        focusBoard();
      }}
    />
  );
}

function LevelOffer({ match, level }: { match: LocalMatch; level: Level }): JSX.Element {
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
