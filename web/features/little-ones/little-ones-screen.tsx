import { Play } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useAdvice } from "../../components/advice/use-advice";
import { Hand } from "../../components/board/annotations";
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

/** A child who taps fast still gets to see the end. */
const SHOW_RESULT_FOR: Milliseconds = 1000;
/** From the start of one tap to the end of the next. */
const DOUBLE_TAP_TIME: Milliseconds = 500;
/** A child who has not moved for this long is shown a free cell. */
const STUCK_AFTER: Milliseconds = 8000;

/** The game with nothing on it that changes a setting. The core refuses such commands too. */
export function LittleOnesScreen({ match }: { match: LocalMatch }): JSX.Element {
  const view = match.view.value;
  const advice = useAdvice(view);
  const isStuck = useStableFor(view.seats.one.toMove && view.turnId, STUCK_AFTER);
  const hasSeenResult = useStableFor(view.over && view.turnId, SHOW_RESULT_FOR);
  const playAgain = (): void => match.send({ type: "new-game" });
  // The second half of a double tap on a finished board must not mark the new one.
  const clearedAt = useRef(-Infinity);
  const clearBoard = ({ timeStamp }: Event): void => {
    clearedAt.current = timeStamp;
    playAgain();
  };
  const ignoreIfSoon = (event: Event): void => {
    if (event.timeStamp - clearedAt.current < DOUBLE_TAP_TIME) event.stopPropagation();
  };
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
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a key on a cell arrives as a click. */}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the board's buttons. */}
      <div
        class="little-board"
        onPointerDown={hasSeenResult ? clearBoard : undefined}
        onPointerDownCapture={ignoreIfSoon}
        onClickCapture={(event) => event.detail > 0 && ignoreIfSoon(event)}
        onClick={({ detail }) => hasSeenResult && detail === 0 && playAgain()}
      >
        <Stage>
          <MatchBoard
            match={match}
            advice={advice}
            isGuided={({ board }) => board.last === null || isStuck}
          />
          <BoardEffects match={match} />
        </Stage>
      </div>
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
