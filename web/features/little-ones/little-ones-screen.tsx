import { Play } from "lucide";
import type { JSX } from "preact";
import { useAdvice } from "../../components/advice/use-advice";
import { Hand } from "../../components/board/annotations";
import { TapToGoOn } from "../../components/board/tap-to-go-on";
import { PlayerCards } from "../../components/cards/player-cards";
import { HintButton } from "../../components/controls/actions";
import { SoundButton, Title } from "../../components/controls/header";
import { LearnButton } from "../../components/controls/modes";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { StatusControls } from "../../components/status/status-controls";
import { StatusLine } from "../../components/status/status-line";
import type { Milliseconds } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { openDialog, showDialog } from "../../state/navigation/dialogs";
import { isJustUnlocked } from "../../state/navigation/little-ones";
import { playersOf } from "../../state/players/players";
import { BoardEffects } from "../game/board-effects";
import { MatchBoard } from "../game/match-board";
import { NewSticker } from "../game/new-sticker";
import { GrownUpsButton } from "./grown-ups-button";
import "./little-ones.css";
import { WhoPlaysDialog } from "./who-plays-dialog";

export { keepLittleOnesIn } from "./lock";

/** A child who has not moved for this long is shown a free cell. */
const STUCK_AFTER: Milliseconds = 8000;

/** The game with nothing on it that changes a setting. The core refuses such commands too. */
export function LittleOnesScreen({ match }: { match: LocalMatch }): JSX.Element {
  const view = match.view.value;
  const advice = useAdvice(view);
  const isStuck = useStableFor(view.seats.one.toMove && view.turnId, STUCK_AFTER);
  const playAgain = (): void => match.send({ type: "new-game" });
  const leave = (): void => {
    match.send({ type: "little-ones", on: false });
    isJustUnlocked.value = true;
    showDialog("settings");
  };

  return (
    <ScreenLayout
      board={view.board}
      header={
        <>
          <Title />
          <div class="tools">
            <SoundButton />
          </div>
          <nav class="modes little-modes">
            <LearnButton />
            <GrownUpsButton onOpen={leave} />
          </nav>
        </>
      }
    >
      <PlayerCards view={view} players={playersOf(view)} optionsOf={() => ({})} />
      <StatusLine match={match} advice={advice}>
        <StatusControls match={match} />
        <NewSticker view={view} />
      </StatusLine>
      <Stage>
        <TapToGoOn result={view.over && view.turnId} onGoOn={playAgain}>
          <MatchBoard
            match={match}
            advice={advice}
            isGuided={({ board }) => board.last === null || isStuck}
          />
        </TapToGoOn>
        <BoardEffects match={match} />
      </Stage>
      <div class="actions little-actions">
        {view.over ? (
          <Button
            class="primary again"
            icon={Play}
            label={words.value.actions.playAgain}
            onClick={playAgain}
          >
            <Hand />
          </Button>
        ) : (
          <HintButton onHint={advice.askForHint} />
        )}
      </div>
      {openDialog.value === "little-one" && <WhoPlaysDialog />}
    </ScreenLayout>
  );
}
