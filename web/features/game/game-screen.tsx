import type { JSX } from "preact";
import { type Advice, useAdvice, whileCurrent } from "../../components/advice/use-advice";
import { Board } from "../../components/board/board";
import { Coin } from "../../components/board/coin";
import { Confetti } from "../../components/board/confetti";
import { type CardDress, Cards } from "../../components/cards/player-cards";
import { Actions } from "../../components/controls/actions";
import { Chips } from "../../components/controls/chips";
import { GameHeader } from "../../components/controls/header";
import { Frame } from "../../components/layout/screen-layout";
import { StatusLine } from "../../components/status/status-line";
import type { View } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import {
  isRival,
  otherSeat,
  type Player,
  type Players,
  playersOf,
} from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";
import { Welcome } from "../welcome/welcome";
import { GameDialog } from "./game-dialog";

export function GameScreen({ match }: { match: LocalMatch }): JSX.Element {
  const view = match.view.value;
  const players = playersOf(view);
  const advice = useAdvice(view);
  const isNew = !preferences.value.welcomed;
  return (
    <Frame
      board={view.board}
      header={<GameHeader match={match} />}
      tray={isNew && <Welcome match={match} />}
    >
      <Cards view={view} players={players} dress={(player) => dressCard(player, view)} />
      <StatusLine match={match} advice={advice} />
      <div class="stage">
        <MatchBoard match={match} advice={advice} isGuided={isNew} />
        <Spectacle view={view} players={players} />
      </div>
      <Actions match={match} view={view} onHint={advice.askForHint} isGuided={isNew} />
      <Chips view={view} />
      <GameDialog match={match} />
    </Frame>
  );
}

function dressCard({ seat, computer }: Player, { unbeatable }: View): CardDress {
  const text = words.value;
  if (!computer) return { edit: { dialog: `player-${seat}`, title: text.players.edit } };
  return {
    edit: { dialog: "level", title: text.settings.level },
    about: unbeatable ? text.players.unbeatable : undefined,
  };
}

interface MatchBoardProps {
  match: LocalMatch;
  advice: Advice;
  /** A first-time player is shown where to tap. */
  isGuided: boolean;
}

function MatchBoard({ match, advice, isGuided }: MatchBoardProps): JSX.Element {
  const view = match.latest.value;
  const { board, turnId } = view;
  const players = playersOf(view);
  const middle = board.cells[Math.floor(board.cells.length / 2)];
  const pointAt = isGuided && !view.actions.undo && middle?.playable ? middle.name : undefined;
  return (
    <Board
      board={board}
      turnId={turnId}
      players={players}
      lead={players[view.status.seat]}
      notes={{ pointAt, ...whileCurrent(advice, view).notes }}
      onPlay={view.over ? undefined : (cell) => match.send({ type: "play", cell, turnId })}
    />
  );
}

/** What briefly plays over the board. */
function Spectacle({ view, players }: { view: View; players: Players }): JSX.Element | null {
  const { code, seat } = view.status;
  // Behind a dialog the coin would land unseen.
  if (code === "tossed" && !view.paused) {
    return <Coin key={view.turnId} starter={players[seat]} other={players[otherSeat(seat)]} />;
  }
  const isTriumph = code === "won" ? !isRival(seat, players) : code === "drawn" && view.unbeatable;
  return isTriumph && view.events.length > 0 ? <Confetti key={view.turnId} /> : null;
}
