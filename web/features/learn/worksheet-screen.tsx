import { Printer, RotateCw, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { drawingOf } from "../../foundation/core/core";
import type { Lesson } from "../../foundation/core/engine-protocol";
import { freshSeed } from "../../foundation/core/seed";
import { Button } from "../../foundation/ui/button";
import { askEngine } from "../../state/engine/engine";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { gameName, words } from "../../state/i18n/words";
import {
  addSheet,
  hasEarlierSheet,
  type SheetPuzzle,
  showEarlierSheet,
  shownSheet,
} from "./saved-puzzles";
import "./worksheet-screen.css";

const LESSONS: Lesson[] = ["win", "block", "fork", "block-fork"];
const PUZZLES_PER_ROW = 4;

/** Two pages to print in black and white: the puzzles, and then their answers. */
export function WorksheetScreen(): JSX.Element {
  const text = learnWords.value;
  const kept = shownSheet();
  /** The puzzles so far of a sheet that is being made. */
  const [draft, setDraft] = useState<SheetPuzzle[] | undefined>(kept ? undefined : []);
  const puzzles = draft ?? kept ?? [];

  useLayoutEffect(() => {
    if (!draft) return undefined;
    const row = Math.floor(draft.length / PUZZLES_PER_ROW);
    const lesson = LESSONS[row];
    if (!lesson) {
      addSheet(draft);
      setDraft(undefined);
      return undefined;
    }
    const earlier = draft.slice(row * PUZZLES_PER_ROW).map(({ position }) => ({ position }));
    return askEngine("puzzle", { lesson, seed: freshSeed(), earlier }, ({ position, answers }) =>
      setDraft([...draft, { position, answers }]),
    );
  }, [draft]);

  return (
    <ScreenLayout header={<ScreenHeader title={text.sheet} />}>
      <div class="button-row sheet-actions">
        <Button
          icon={Undo2}
          label={text.earlierPuzzles}
          isDisabled={draft !== undefined || !hasEarlierSheet()}
          onClick={showEarlierSheet}
        />
        <Button icon={RotateCw} label={text.newPuzzles} onClick={() => setDraft(draft ?? [])} />
        <Button
          class="primary"
          icon={Printer}
          label={text.print}
          isDisabled={draft !== undefined}
          onClick={() => print()}
        />
      </div>
      <div class="sheets">
        <Sheet puzzles={puzzles} hasAnswers={false} />
        <Sheet puzzles={puzzles} hasAnswers />
      </div>
    </ScreenLayout>
  );
}

function Sheet({
  puzzles,
  hasAnswers,
}: {
  puzzles: SheetPuzzle[];
  hasAnswers: boolean;
}): JSX.Element {
  const learn = learnWords.value;
  return (
    <section class="sheet">
      <div class="sheet-head">
        <h2>{hasAnswers ? learn.answers : gameName.value}</h2>
        {!hasAnswers && <p class="sheet-name">{words.value.players.name}</p>}
      </div>
      <p>{hasAnswers ? learn.answersAbout : learn.sheetAbout}</p>
      {LESSONS.map((lesson, row) => (
        <div class="sheet-row" key={lesson}>
          <h3>{learn.lessons[lesson].task}</h3>
          {puzzles
            .slice(row * PUZZLES_PER_ROW, (row + 1) * PUZZLES_PER_ROW)
            .map((puzzle, index) => (
              <figure key={puzzle.position}>
                <figcaption>{row * PUZZLES_PER_ROW + index + 1}</figcaption>
                <PaperBoard puzzle={puzzle} hasAnswers={hasAnswers} />
              </figure>
            ))}
        </div>
      ))}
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
  const signs = drawingOf(puzzle.position).board.cells.flatMap(({ name, mark }, index) => {
    const sign = mark ?? (hasAnswers && puzzle.answers.includes(name) ? "answer" : undefined);
    const middle = `M${(index % 3) * 10 + 5} ${Math.floor(index / 3) * 10 + 5}`;
    return sign ? { name, sign, d: middle + SIGNS[sign] } : [];
  });
  const label = signs.map(({ name, sign }) => `${name} ${sign === "answer" ? "★" : sign}`);
  return (
    <svg viewBox="0 0 30 30" role="img" aria-label={label.join(", ")}>
      <path d="M10 .5v29M20 .5v29M.5 10h29M.5 20h29" stroke-width=".35" />
      {signs.map(({ name, sign, d }) => (
        <path key={name} d={d} data-sign={sign} />
      ))}
    </svg>
  );
}
