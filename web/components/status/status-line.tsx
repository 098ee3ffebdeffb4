import medal from "emoji:sports-medal";
import { Play } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Level, Variant, View } from "../../foundation/core/protocol";
import { announce } from "../../foundation/ui/announcer";
import { Button } from "../../foundation/ui/button";
import { Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import type { News } from "../../state/match/news";
import { type Players, playersOf } from "../../state/players/players";
import { type Advice, adviceIfCurrent } from "../advice/use-advice";
import { focusBoard } from "../board/board";
import { GamePicture } from "../controls/game-picture";
import { RobotoFace } from "../faces/roboto-face";
import { Clock } from "./clock";
import { Prompt } from "./prompt";
import { newsAnnouncement, spokenSentence, statusSentence } from "./sentences";

interface MatchPromptProps {
  view: View;
  players: Players;
  advice: Advice;
  /** What to announce, if not the view's own events. */
  news?: News | null;
  children?: ComponentChildren;
}

/** The turn or the result of a match, or a hint in its place. */
export function MatchPrompt(props: MatchPromptProps): JSX.Element {
  const { view, players, advice, news = { view }, children } = props;
  useLayoutEffect(() => {
    if (news) announce(newsAnnouncement(news));
  }, [news?.view]);
  // No mark goes when a turn is given back, so the words must show that something has happened.
  const isGivenBack =
    news?.view.turnId === view.turnId && news.view.events.at(-1)?.kind === "turn-given-back";
  // A random move that ends the game leaves no status to tell of it.
  const endedAtRandom = view.over && view.events.some(({ kind }) => kind === "timed-out");
  const text = words.value;
  const note = isGivenBack
    ? text.announcement.turnGivenBack
    : endedAtRandom
      ? text.status.randomMove
      : undefined;
  const { code, seat } = view.status;
  const { pointAt } = advice.annotations;
  return (
    <Prompt
      sentence={advice.sentence ?? statusSentence(view, players)}
      spoken={advice.sentence ?? spokenSentence(view, players)}
      note={advice.sentence ? undefined : note}
      announcement={pointAt ? text.announcement.hint(pointAt) : ""}
      turnId={view.turnId}
      about={code === "drawn" || code === "ready" ? undefined : players[seat]}
      isCelebration={code === "won"}
    >
      {children}
    </Prompt>
  );
}

interface StatusLineProps {
  match: LocalMatch;
  advice: Advice;
  children?: ComponentChildren;
}

export function StatusLine({ match, advice, children }: StatusLineProps): JSX.Element {
  const view = match.latest.value;
  const clock = view.over ? null : view.clock;

  return (
    <MatchPrompt
      view={view}
      players={playersOf(view)}
      advice={adviceIfCurrent(advice, view)}
      news={match.news.value}
    >
      {clock && <Clock clock={clock} />}
      {view.actions.start && <StartButton onStart={() => match.send({ type: "start" })} />}
      {view.offeredLevel && !clock && <LevelOffer match={match} level={view.offeredLevel} />}
      {view.offeredGame && !clock && <GameOffer match={match} game={view.offeredGame} />}
      {view.status.code === "drawn" && view.unbeatable && !view.offeredGame && (
        <p class="praise">
          <Picture src={medal} />
          {words.value.status.praise}
        </p>
      )}
      {children}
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

function GameOffer({ match, game }: { match: LocalMatch; game: Variant }): JSX.Element {
  const accept = (): void => {
    match.configure({ board: game });
    focusBoard();
  };
  return (
    <button type="button" class="button offer" onClick={accept}>
      <GamePicture game={game} />
      {words.value.status.offerGame(words.value.games.names[game])}
    </button>
  );
}
