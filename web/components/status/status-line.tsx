import type { ComponentChildren, JSX } from "preact";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { notices } from "../../state/notices/notices";
import { playersOf } from "../../state/players/players";
import { type Advice, adviceIfCurrent } from "../advice/use-advice";
import { MatchPrompt } from "./match-prompt";

interface StatusLineProps {
  match: LocalMatch;
  advice: Advice;
  children?: ComponentChildren;
}

export function StatusLine({ match, advice, children }: StatusLineProps): JSX.Element {
  const view = match.latest.value;
  const isRobotosTurn = !view.over && view.seats[view.status.seat].computer;
  const isRobotoDown = isRobotosTurn && notices.value.some(({ kind }) => kind === "engine");
  return (
    <MatchPrompt
      view={view}
      players={playersOf(view)}
      advice={adviceIfCurrent(advice, view)}
      goal={isRobotoDown ? words.value.notices.engine : undefined}
      news={match.news.value}
    >
      {children}
    </MatchPrompt>
  );
}
