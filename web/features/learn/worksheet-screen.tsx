import { Printer, RotateCw, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import type { Lesson } from "../../foundation/core/engine-protocol";
import { freshSeed } from "../../foundation/core/seed";
import { Button } from "../../foundation/ui/button";
import { Choice } from "../../foundation/ui/choice";
import { Stars } from "../../foundation/ui/stars";
import { askEngine } from "../../state/engine/engine";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { PaperSheet, PUZZLES_PER_ROW } from "./paper-sheet";
import {
  addSheet,
  hasEarlierSheet,
  type SheetPuzzle,
  showEarlierSheet,
  showLatestSheet,
  shownSheet,
} from "./saved-puzzles";
import "./worksheet-screen.css";

const STRENGTHS = ["easy", "medium", "hard"] as const;
type Strength = (typeof STRENGTHS)[number];

/** The lesson of each row. The first one tells the strengths apart. */
const ROWS: Record<Strength, Lesson[]> = {
  easy: ["row", "win", "block", "opening"],
  medium: ["win", "block", "fork", "block-fork"],
  hard: ["fork", "block-fork", "open-row", "block-open-row"],
};

function strengthOf([first]: SheetPuzzle[]): Strength {
  return STRENGTHS.find((each) => ROWS[each][0] === first?.lesson) ?? "medium";
}

/** A sheet that is being made, with its puzzles so far. */
interface Draft {
  strength: Strength;
  puzzles: SheetPuzzle[];
}

/** Two pages to print: the puzzles, and then their answers. */
export function WorksheetScreen(): JSX.Element {
  const text = learnWords.value;
  const kept = shownSheet();
  const [draft, setDraft] = useState<Draft | undefined>(
    kept ? undefined : { strength: "medium", puzzles: [] },
  );
  const puzzles = draft?.puzzles ?? kept ?? [];
  const strength = draft?.strength ?? strengthOf(puzzles);
  const choose = (chosen: Strength): void => {
    const isKept = showLatestSheet((sheet) => strengthOf(sheet) === chosen);
    setDraft(isKept ? undefined : { strength: chosen, puzzles: [] });
  };

  useLayoutEffect(() => {
    if (!draft) return undefined;
    const row = Math.floor(puzzles.length / PUZZLES_PER_ROW);
    const lesson = ROWS[strength][row];
    if (!lesson) {
      addSheet(puzzles);
      setDraft(undefined);
      return undefined;
    }
    const earlier = puzzles.slice(row * PUZZLES_PER_ROW).map(({ position }) => ({ position }));
    return askEngine("puzzle", { lesson, seed: freshSeed(), earlier }, (puzzle) => {
      // On the screen a slower win is played out to its row. On paper only the row itself counts.
      const answers = lesson === "row" ? [puzzle.idea.cell] : puzzle.answers;
      setDraft({ strength, puzzles: [...puzzles, { position: puzzle.position, answers, lesson }] });
    });
  }, [draft]);

  return (
    <ScreenLayout header={<ScreenHeader title={text.sheet} />}>
      <Choice
        legend={text.strength}
        class="sheet-strength hidden-legend"
        options={STRENGTHS}
        value={strength}
        label={(each) => text.strengths[each]}
        picture={(each) => <Stars lit={STRENGTHS.indexOf(each) + 1} of={STRENGTHS.length} />}
        onChange={choose}
      />
      <div class="button-row sheet-actions">
        <Button
          icon={Undo2}
          label={text.earlierPuzzles}
          isDisabled={draft !== undefined || !hasEarlierSheet()}
          onClick={showEarlierSheet}
        />
        <Button
          icon={RotateCw}
          label={text.newPuzzles}
          onClick={() => setDraft(draft ?? { strength, puzzles: [] })}
        />
        <Button
          class="primary"
          icon={Printer}
          label={text.print}
          isDisabled={draft !== undefined}
          onClick={() => print()}
        />
      </div>
      <div class="sheets">
        <PaperSheet lessons={ROWS[strength]} puzzles={puzzles} hasAnswers={false} />
        <PaperSheet lessons={ROWS[strength]} puzzles={puzzles} hasAnswers />
      </div>
    </ScreenLayout>
  );
}
