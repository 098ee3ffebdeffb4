import type { JSX } from "preact";
import { Coin } from "../../components/board/coin";
import { Confetti } from "../../components/board/confetti";
import type { LocalMatch } from "../../state/match/local-match";
import { isOpponent, otherSeat, playersOf } from "../../state/players/players";

/** The coin flip or the confetti of the latest news, drawn over the board. */
export function BoardEffects({ match }: { match: LocalMatch }): JSX.Element | null {
  const view = match.news.value?.view;
  const event = view?.events.at(-1);
  if (!view || !event) return null;
  const { kind, seat } = event;
  const players = playersOf(view);
  if (kind === "tossed") {
    return <Coin key={view.turnId} starter={players[seat]} other={players[otherSeat(seat)]} />;
  }
  const isCelebration =
    kind === "won" ? !isOpponent(seat, players) : kind === "drawn" && view.unbeatable;
  return isCelebration ? <Confetti key={view.turnId} /> : null;
}
