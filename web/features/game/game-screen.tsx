import type { JSX } from "preact";
import { useAdvice } from "../../components/advice/use-advice";
import { type CardOptions, PlayerCards } from "../../components/cards/player-cards";
import { Actions } from "../../components/controls/actions";
import { Chips } from "../../components/controls/chips";
import { GameHeader } from "../../components/controls/header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { StatusLine } from "../../components/status/status-line";
import type { View } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { type Player, playersOf } from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";
import { Welcome } from "../welcome/welcome";
import { LazyDialog } from "./lazy-dialog";
import { BoardEffects, MatchBoard } from "./match-board";
import { NewSticker } from "./new-sticker";
import { useBoardFocus } from "./use-board-focus";

export function GameScreen({ match }: { match: LocalMatch }): JSX.Element {
  const view = match.view.value;
  const players = playersOf(view);
  const advice = useAdvice(view);
  const isNew = !preferences.value.welcomed;
  useBoardFocus(view);
  return (
    <ScreenLayout
      board={view.board}
      header={<GameHeader match={match} />}
      tray={isNew && <Welcome match={match} />}
    >
      <PlayerCards
        view={view}
        players={players}
        optionsOf={(player) => cardOptionsOf(player, view)}
        scoreDialog="score"
      />
      <StatusLine match={match} advice={advice}>
        <NewSticker view={view} />
      </StatusLine>
      <Stage>
        <MatchBoard
          match={match}
          advice={advice}
          isGuided={({ actions }) => isNew && (!actions.undo || actions.bringBack)}
        />
        <BoardEffects match={match} />
      </Stage>
      <Actions match={match} view={view} onHint={advice.askForHint} isGuided={isNew} />
      <Chips view={view} />
      <LazyDialog match={match} />
    </ScreenLayout>
  );
}

function cardOptionsOf({ seat, computer }: Player, { unbeatable, settings }: View): CardOptions {
  const text = words.value;
  if (!computer) return { edit: { dialog: `player-${seat}`, title: text.players.edit } };
  return {
    edit: { dialog: "level", title: text.settings.level },
    about: unbeatable ? text.players.unbeatable : undefined,
    level: unbeatable ? undefined : text.settings.levels[settings.level],
  };
}
