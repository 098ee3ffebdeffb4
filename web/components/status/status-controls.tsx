import medal from "emoji:sports-medal";
import { Play } from "lucide";
import type { JSX } from "preact";
import type { Level, Variant } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { focusBoard } from "../board/board";
import { GamePicture } from "../board/game-picture";
import { RobotoFace } from "../faces/roboto-face";
import { Clock } from "./clock";
import "./status-controls.css";

/** What stands beside the status: the clock, Start, an offer or praise. */
export function StatusControls({ match }: { match: LocalMatch }): JSX.Element {
  const view = match.latest.value;
  const clock = view.over ? null : view.clock;
  return (
    <>
      {clock && <Clock clock={clock} />}
      {view.actions.start && <StartButton onStart={() => match.send({ type: "start" })} />}
      {view.offeredLevel && !clock && <LevelOffer match={match} level={view.offeredLevel} />}
      {view.offeredGame && !clock && <GameOffer match={match} game={view.offeredGame} />}
      {view.status.code === "drawn" && view.unbeatable && !view.offeredGame && (
        <p class="praise">
          <Picture src={medal} />
          {words.value.status.praise}
        </p>
      )}
    </>
  );
}

export function StartButton({ onStart }: { onStart(): void }): JSX.Element {
  return (
    <Button
      class="primary"
      icon={Play}
      label={words.value.actions.start}
      onClick={() => {
        onStart();
        focusBoard();
      }}
    />
  );
}

function LevelOffer({ match, level }: { match: LocalMatch; level: Level }): JSX.Element {
  const accept = (): void => {
    match.configure({ level });
    if (match.view.peek().over) match.send({ type: "new-game" });
    focusBoard();
  };
  return (
    <button type="button" class="button offer" onClick={accept}>
      <RobotoFace mood="friendly" />
      {words.value.status.offer(words.value.settings.levels[level])}
    </button>
  );
}

function GameOffer({ match, game }: { match: LocalMatch; game: Variant }): JSX.Element {
  const accept = (): void => {
    match.configure({ board: game });
    focusBoard();
  };
  return (
    <button type="button" class="button offer" onClick={accept}>
      <GamePicture game={game} />
      {words.value.status.offerGame(words.value.games.names[game])}
    </button>
  );
}
