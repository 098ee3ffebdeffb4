import type { ComponentChildren, JSX } from "preact";
import type { LocalMatch } from "../../state/match/local-match";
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
  return (
    <MatchPrompt
      view={view}
      players={playersOf(view)}
      advice={adviceIfCurrent(advice, view)}
      news={match.news.value}
    >
      {children}
    </MatchPrompt>
  );
}
