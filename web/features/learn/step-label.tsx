// The name and the picture of each step of the journey.

import handshake from "emoji:handshake";
import type { JSX } from "preact";
import { GamePicture } from "../../components/board/game-picture";
import { BoardPicture } from "../../components/controls/setting-pictures";
import { RobotoFace } from "../../components/faces/roboto-face";
import { isNamedGame } from "../../foundation/core/games";
import type { Challenge } from "../../foundation/core/protocol";
import { Picture } from "../../foundation/ui/picture";
import { journeyWords } from "../../state/i18n/children-words";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { CHALLENGE_GAMES, isLesson, type Step } from "../../state/progress/journey";
import { LessonPicture } from "./lesson-picture";

/** The side of a challenge's square board, such as 6 for "6x6/4". */
function sideOf(challenge: Challenge): number {
  return Number.parseInt(CHALLENGE_GAMES[challenge].board, 10);
}

export function nameOf(step: Step): string {
  if (isLesson(step)) return learnWords.value.lessons[step].name;
  const text = journeyWords.value;
  const { board, level } = CHALLENGE_GAMES[step];
  const side = sideOf(step);
  if (isNamedGame(board)) return text.winAt(words.value.games.names[board]);
  if (side > 3) return text.winOn(`${side}×${side}`);
  return level === "master" ? text.holdMaster : text.beat(words.value.settings.levels[level]);
}

export function StepPicture({ step }: { step: Step }): JSX.Element {
  if (isLesson(step)) return <LessonPicture lesson={step} />;
  const { board, level } = CHALLENGE_GAMES[step];
  if (level === "master") {
    return (
      <span class="challenge-picture">
        <Picture src={handshake} />
        <RobotoFace />
      </span>
    );
  }
  if (sideOf(step) === 3) return <RobotoFace mood={level === "playmate" ? "friendly" : "calm"} />;
  return (
    <span class="challenge-picture">
      {isNamedGame(board) ? <GamePicture game={board} /> : <BoardPicture side={sideOf(step)} />}
      <RobotoFace />
    </span>
  );
}
