import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { View } from "../../foundation/core/protocol";
import { announce } from "../../foundation/ui/announcer";
import { words } from "../../state/i18n/words";
import type { News } from "../../state/match/news";
import type { Players } from "../../state/players/players";
import type { Advice } from "../advice/use-advice";
import { statusExtras } from "./deferred";
import { Prompt } from "./prompt";
import { newsAnnouncement, statusSentence } from "./sentences";

interface MatchPromptProps {
  view: View;
  players: Players;
  advice?: Advice;
  /** Said in place of the turn. */
  goal?: string | undefined;
  /** What to announce, if not the view's own events. */
  news?: News | null;
  children?: ComponentChildren;
}

/** The turn or the result of a match, or a hint in its place. */
export function MatchPrompt(props: MatchPromptProps): JSX.Element {
  const { view, players, advice, goal, news = { view }, children } = props;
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
  const extras = statusExtras.value;
  const instead = advice?.isAsked ? extras?.hintSentence(advice.hint) : goal;
  const { code, seat } = view.status;
  const pointAt = advice?.annotations.pointAt;
  return (
    <Prompt
      sentence={instead ?? statusSentence(view, players)}
      spoken={instead ?? extras?.spokenSentence(view, players)}
      note={instead ? undefined : note}
      announcement={pointAt ? text.announcement.hint(pointAt) : ""}
      turnId={view.turnId}
      about={code === "drawn" || code === "ready" ? undefined : players[seat]}
      isCelebration={code === "won"}
    >
      {children}
    </Prompt>
  );
}
