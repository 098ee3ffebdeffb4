import type { JSX } from "preact";
import { drawingOf } from "../../foundation/core/core";
import type { Lesson } from "../../foundation/core/engine-protocol";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { dialogWords } from "../../state/i18n/dialog-words";
import { gameName } from "../../state/i18n/words";
import type { SheetPuzzle } from "./saved-puzzles";

export const PUZZLES_PER_ROW = 4;

interface SheetProps {
  /** One for each row. */
  lessons: readonly Lesson[];
  puzzles: SheetPuzzle[];
  hasAnswers: boolean;
}

/** One page to print in black and white. */
export function PaperSheet({ lessons, puzzles, hasAnswers }: SheetProps): JSX.Element {
  const learn = learnWords.value;
  return (
    <section class="sheet">
      <div class="sheet-head">
        <h2>{hasAnswers ? learn.answers : gameName.value}</h2>
        {!hasAnswers && <p class="sheet-name">{dialogWords.value.players.name}</p>}
      </div>
      <p>{hasAnswers ? learn.answersAbout : learn.sheetAbout}</p>
      {lessons.map((lesson, row) => {
        const inRow = puzzles.slice(row * PUZZLES_PER_ROW, (row + 1) * PUZZLES_PER_ROW);
        const { line } = drawingOf(inRow[0]?.position ?? "").board;
        return (
          <div class="sheet-row" key={lesson}>
            <h3>
              {learn.lessons[lesson].task}
              {line > 3 && ` ${dialogWords.value.help.goal(line)}`}
            </h3>
            {inRow.map((puzzle, index) => (
              <figure key={puzzle.position}>
                <figcaption>{row * PUZZLES_PER_ROW + index + 1}</figcaption>
                <PaperBoard puzzle={puzzle} hasAnswers={hasAnswers} />
              </figure>
            ))}
          </div>
        );
      })}
    </section>
  );
}

/** SVG paths that start from the middle of a cell ten units wide. */
const SIGNS = {
  x: "m-2.6-2.6 5.2 5.2m0-5.2-5.2 5.2",
  o: "m0-2.9a2.9 2.9 0 1 0 .01 0z",
  answer: "m0-3.2 1 2.1 2.3.3-1.7 1.6.4 2.3-2-1.1-2 1.1.4-2.3-1.7-1.6 2.3-.3z",
};

function PaperBoard({
  puzzle,
  hasAnswers,
}: {
  puzzle: SheetPuzzle;
  hasAnswers: boolean;
}): JSX.Element {
  const { cells, width } = drawingOf(puzzle.position).board;
  const size = width * 10;
  const rules = Array.from({ length: width - 1 }, (_, index) => {
    const at = (index + 1) * 10;
    return `M${at} .5v${size - 1}M.5 ${at}h${size - 1}`;
  });
  // A large board has a frame, so that its outer cells are seen as cells.
  if (width > 3) rules.push(`M.2 .2H${size - 0.2}V${size - 0.2}H.2z`);
  const signs = cells.flatMap(({ name, mark }, index) => {
    const sign = mark ?? (hasAnswers && puzzle.answers.includes(name) ? "answer" : undefined);
    const middle = `M${(index % width) * 10 + 5} ${Math.floor(index / width) * 10 + 5}`;
    return sign ? { name, sign, d: middle + SIGNS[sign] } : [];
  });
  const label = signs.map(({ name, sign }) => `${name} ${sign === "answer" ? "★" : sign}`);
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label.join(", ")}>
      <path d={rules.join("")} stroke-width=".35" />
      {signs.map(({ name, sign, d }) => (
        <path key={name} d={d} data-sign={sign} />
      ))}
    </svg>
  );
}
