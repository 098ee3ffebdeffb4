import type { ComponentProps, JSX } from "preact";
import { Diagram } from "../../components/board/diagram";
import { GamePicture } from "../../components/board/game-picture";
import type { Lesson } from "../../foundation/core/engine-protocol";
import { lessonPlayers } from "../../state/players/players";
import { AnswerSign } from "./answer-sign";

type Picture = Omit<ComponentProps<typeof Diagram>, "players">;

/** Each lesson's idea without words. None has a hand, which would seem to say where to tap. */
const PICTURES: Record<Exclude<Lesson, "ultimate">, Picture> = {
  row: { cells: "... 11+ ...", dotted: [[1, 3, 5]] },
  win: { cells: "12. 21. ..+", dotted: [[1, 0, 8]] },
  block: { cells: "1.. 22+ ..1", dotted: [[2, 3, 5]] },
  fork: {
    cells: "1.. .2. +.1",
    dotted: [
      [1, 0, 6],
      [1, 6, 8],
    ],
  },
  "block-fork": {
    cells: "... 21. +2.",
    dotted: [
      [2, 0, 6],
      [2, 6, 8],
    ],
  },
  opening: { cells: "... .+. ..." },
  draw: { cells: "121 122 211" },
  "open-row": { cells: "..... ..2.. .11+. ...2. .....", dotted: [[1, 10, 14]] },
  "block-open-row": { cells: "..... .11.. .222+ ..1.. .....", dotted: [[2, 10, 14]] },
  "forced-win": {
    cells: "..... ...1. .2... 211+. ..2..",
    dotted: [
      [1, 16, 19],
      [1, 3, 18],
    ],
  },
  vanishing: { cells: "~1. .1. .+.", dotted: [[1, 1, 7]] },
  reverse: { cells: "11! ... .+.", cracked: [0, 2], sign: <AnswerSign /> },
};

export function LessonPicture({ lesson }: { lesson: Lesson }): JSX.Element {
  if (lesson === "ultimate") {
    return (
      <span class="diagram whole">
        <GamePicture game={lesson} />
      </span>
    );
  }
  return <Diagram {...PICTURES[lesson]} players={lessonPlayers()} />;
}
