import { Bot, RotateCcw, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAdvice } from "../../components/advice/use-advice";
import { Board, focusBoard } from "../../components/board/board";
import { Confetti } from "../../components/board/confetti";
import { Piece } from "../../components/board/mark";
import { HintButton } from "../../components/controls/actions";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { MatchPrompt } from "../../components/status/match-prompt";
import { movesOf } from "../../foundation/core/notation";
import type { Level } from "../../foundation/core/protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { reviewWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { PracticeMatch } from "../../state/match/practice-match";
import { openDialog, opens } from "../../state/navigation/dialogs";
import { replaceHistoryEntry } from "../../state/navigation/navigation";
import type { PracticeRoute } from "../../state/navigation/routes";
import { letterOf } from "../../state/players/players";
import { titleFor } from "../help/rule-dialog";
import { LevelDialog } from "../settings/level-choice";
import { practicePlayers } from "./sides";

interface PracticeProps {
  route: PracticeRoute;
  level: Level;
}

/** "Try again from here" and "Play from here": plays on from a position against Roboto, without changing the score. */
export function PracticeScreen({ route, level }: PracticeProps): JSX.Element {
  const [start, setStart] = useState(route);
  const retry = (chosen: Level): void => {
    const { save: _, ...again } = { ...route, level: chosen };
    replaceHistoryEntry(again);
    setStart(again);
  };
  return (
    <PracticeGame
      key={start}
      route={start}
      level={start.level ?? level}
      isRetry={start !== route}
      namesLevel={route.level !== undefined}
      onRetry={retry}
    />
  );
}

function PracticeGame(
  props: PracticeProps & { isRetry: boolean; namesLevel: boolean; onRetry(level: Level): void },
): JSX.Element {
  const text = reviewWords.value;
  const { route, level } = props;
  const keep = (save: string): void => replaceHistoryEntry({ ...route, save });
  const [match] = useState(
    () => new PracticeMatch({ from: route.position, level }, route.save, keep),
  );
  useLayoutEffect(() => {
    if (props.isRetry) focusBoard();
  }, [props.isRetry]);
  useLayoutEffect(() => () => match.end(), [match]);

  const view = match.view.value;
  const { code, seat } = view.status;
  const players = practicePlayers(view, route.looks);
  const advice = useAdvice(view);
  const { settings, actions } = words.value;
  // The moves before the start are the game's, and stay.
  const mayUndo =
    view.actions.undo && movesOf(view.position).length > movesOf(route.position).length;
  const title = props.namesLevel
    ? `${settings.opponents.computer} · ${settings.levels[view.settings.level]}`
    : text.practice;
  return (
    <ScreenLayout
      board={view.board}
      header={
        <ScreenHeader title={titleFor(view.board.variant, title)}>
          <RoundButton
            icon={Bot}
            label={`${settings.level}: ${settings.levels[view.settings.level]}`}
            {...opens("level")}
          />
        </ScreenHeader>
      }
    >
      <p class="panel" style={{ "--picture": "clamp(2.2rem, 9vmin, 6rem)" }}>
        <span
          class="picture"
          role="img"
          aria-label={letterOf(players.one.mark)}
          data-mark={players.one.mark}
          data-seat={players.one.seat}
        >
          <Piece {...players.one} />
        </span>
        {text.offTheScore}
      </p>
      <MatchPrompt view={view} players={players} advice={advice} />
      <Stage>
        <Board
          board={view.board}
          turnId={view.turnId}
          players={players}
          activeSide={players[seat]}
          annotations={advice.annotations}
          onPlay={(cell) => match.send({ type: "play", cell, turnId: view.turnId })}
        />
        {code === "won" && seat === "one" && <Confetti />}
      </Stage>
      <div class="actions">
        <Button
          class="quiet"
          icon={Undo2}
          label={actions.undo}
          isDisabled={!mayUndo}
          onClick={() => match.send({ type: "undo" })}
        />
        <HintButton onHint={advice.askForHint} />
        <Button
          class={view.over ? "primary" : "quiet"}
          icon={RotateCcw}
          label={words.value.retry}
          onClick={() => props.onRetry(view.settings.level)}
        />
      </div>
      {openDialog.value === "level" && (
        <LevelDialog
          game={view.board.variant}
          level={view.settings.level}
          onChoose={(chosen) => match.send({ type: "configure", level: chosen })}
        />
      )}
    </ScreenLayout>
  );
}
