// The lessons and challenges under way, and the latest puzzle sheets, stored so that a reload or Back
// loses none of them.

import * as v from "valibot";
import { LESSONS, type Lesson } from "../../foundation/core/engine-protocol";
import type { Challenge } from "../../foundation/core/protocol";
import { freshSeed } from "../../foundation/core/seed";
import { MAX_STARS } from "../../state/progress/progress";
import type { RecordFormat } from "../../state/storage/record-format";
import { storedRecord } from "../../state/storage/stored-record";

const MAX_SHEETS = 10;

const CELLS = v.array(v.string());
const ROW = v.object({ mark: v.picklist(["x", "o"]), cells: CELLS });
const SHEET_PUZZLE = v.object({
  position: v.string(),
  answers: CELLS,
  /** If it is missing, the sheet is of the middle strength. */
  lesson: v.optional(v.picklist(LESSONS)),
});
const PUZZLE = v.object({
  position: v.string(),
  answers: CELLS,
  idea: v.object({ cell: v.string(), rows: v.array(ROW) }),
});

const RUN = v.object({
  /** Of the current puzzle. */
  seed: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** The guided puzzle is first. */
  solved: v.array(v.object({ position: v.string(), wasUnaided: v.boolean() })),
  /** Help grows with each wrong answer: first the rows are drawn, and then the hand points. */
  help: v.picklist(["none", "rows", "hand"]),
  /** In a puzzle of several turns: the position that it began with, and the turn it has reached. */
  followUp: v.nullable(v.object({ from: v.string(), puzzle: PUZZLE })),
  /** In the endless puzzles: the learner's place on the core's ladder. */
  skill: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
});

/** What one child has under way. */
export const UNDER_WAY = v.object({
  runs: v.record(v.string(), RUN),
  /** The save of each challenge's game. */
  games: v.optional(v.record(v.string(), v.string())),
});

const SCHEMA = v.object({
  ...UNDER_WAY.entries,
  /** The oldest is first. */
  sheets: v.array(v.array(SHEET_PUZZLE)),
  shownSheet: v.number(),
});

/** One go through a lesson: a guided puzzle, and then one puzzle for each star. */
export type Run = v.InferOutput<typeof RUN>;
export type SheetPuzzle = v.InferOutput<typeof SHEET_PUZZLE>;

export const PUZZLES_FORMAT: RecordFormat<v.InferOutput<typeof SCHEMA>> = {
  schema: SCHEMA,
  upgrades: [],
};

const saved = storedRecord("tictactoe.puzzles", PUZZLES_FORMAT, {
  runs: {},
  sheets: [],
  shownSheet: 0,
});

/** A run that has come to a fresh puzzle after these. */
export function runAfter(solved: Run["solved"]): Run {
  return { seed: freshSeed(), solved, help: solved.length > 0 ? "none" : "hand", followUp: null };
}

export function isFinished(run: Run): boolean {
  return run.solved.length > MAX_STARS;
}

export function savedRun(lesson: Lesson | "endless"): Run | undefined {
  return saved.current.peek().runs[lesson];
}

export function saveRun(lesson: Lesson | "endless", run: Run): void {
  saved.update(({ runs }) => ({ runs: { ...runs, [lesson]: run } }));
}

export function savedChallenge(challenge: Challenge): string | undefined {
  return saved.current.peek().games?.[challenge];
}

/** With no save, the challenge starts afresh the next time. */
export function saveChallenge(challenge: Challenge, save?: string): void {
  saved.update(({ games: { [challenge]: _, ...others } = {} }) => ({
    games: save ? { ...others, [challenge]: save } : others,
  }));
}

type UnderWay = v.InferOutput<typeof UNDER_WAY>;

/** Puts `next` in place of what is under way, and returns that. */
export function exchangeUnderWay(next: UnderWay): UnderWay {
  const { runs, games } = saved.current.peek();
  saved.update(() => ({ runs: next.runs, games: next.games }));
  return { runs, games };
}

export function shownSheet(): SheetPuzzle[] | undefined {
  const { sheets, shownSheet } = saved.current.value;
  return sheets[shownSheet];
}

export function addSheet(sheet: SheetPuzzle[]): void {
  saved.update((stored) => {
    const sheets = [...stored.sheets, sheet].slice(-MAX_SHEETS);
    return { sheets, shownSheet: sheets.length - 1 };
  });
}

/** Shows the latest sheet that `fits`, and says whether there is one. */
export function showLatestSheet(fits: (sheet: SheetPuzzle[]) => boolean): boolean {
  const shownSheet = saved.current.peek().sheets.map(fits).lastIndexOf(true);
  if (shownSheet >= 0) saved.update(() => ({ shownSheet }));
  return shownSheet >= 0;
}

export function hasEarlierSheet(): boolean {
  return saved.current.value.shownSheet > 0;
}

export function showEarlierSheet(): void {
  saved.update(({ shownSheet }) => ({ shownSheet: Math.max(shownSheet - 1, 0) }));
}
