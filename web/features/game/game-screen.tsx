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
import { openDialog } from "../../state/navigation/dialogs";
import { type Player, playersOf } from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";
import { Welcome, type WelcomeProps } from "../welcome/welcome";
import { DialogLoading } from "./dialog-loading";
import { MatchBoard } from "./match-board";
import { useBoardFocus } from "./use-board-focus";

interface GameScreenProps extends WelcomeProps {
  deferred: typeof import("./deferred-parts") | undefined;
}

export function GameScreen({ match, onPreset, deferred }: GameScreenProps): JSX.Element {
  const view = match.view.value;
  const players = playersOf(view);
  const advice = useAdvice(view);
  const isNew = !preferences.value.welcomed;
  useBoardFocus(view);
  return (
    <ScreenLayout
      board={view.board}
      header={<GameHeader match={match} />}
      tray={isNew && <Welcome match={match} onPreset={onPreset} />}
    >
      <PlayerCards
        view={view}
        players={players}
        optionsOf={(player) => cardOptionsOf(player, view)}
        scoreDialog="score"
      />
      <StatusLine match={match} advice={advice}>
        {deferred && <deferred.StatusControls match={match} />}
        {deferred && <deferred.NewSticker view={view} />}
      </StatusLine>
      <Stage>
        <MatchBoard
          match={match}
          advice={advice}
          isGuided={({ actions }) => isNew && (!actions.undo || actions.bringBack)}
        />
        {deferred && <deferred.BoardEffects match={match} />}
      </Stage>
      <Actions match={match} view={view} onHint={advice.askForHint} isGuided={isNew} />
      <Chips view={view} />
      {deferred ? <deferred.LazyDialog match={match} /> : openDialog.value && <DialogLoading />}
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
