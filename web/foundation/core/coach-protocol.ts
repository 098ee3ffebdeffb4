// The JSON of the coach's questions. tests/wasm/coach.test.ts holds the core to these types.

import type { CellName, Level, Mark, Milliseconds } from "./protocol";

/** Anything but "unknown" is proved. */
export type Value = "win" | "draw" | "loss" | "unknown";

/** What the engine thinks where nothing is proved. */
export type Guess = "good" | "even" | "bad";

export type Reason = "win" | "block" | "fork" | "forced-win" | "block-fork" | "threat" | "good";

/** A row of cells to draw, and whose row it is or would be. */
export interface Row {
  mark: Mark;
  cells: CellName[];
}

export interface Hint {
  cell: CellName;
  value: Value;
  reason: Reason;
  rows: Row[];
}

/** What marking a cell leads to, for the side to move. */
export interface Outcome {
  cell: CellName;
  value: Value;
  /** For a win or a loss, how many more marks the winner needs, if that is proved. */
  moves: number | null;
  /** Only where the value is unknown. */
  guess: Guess | null;
}

export interface ReviewedMove {
  /** A cell, or "pass". */
  cell: string;
  mark: Mark;
  /** Both for whoever made the move. */
  before: Value;
  after: Value;
  /** Only where the move was a mistake. */
  better: Hint | null;
  /** The verdict rests on the engine's opinion, not on a proof. */
  estimate: boolean;
}

export interface Review {
  moves: ReviewedMove[];
  /** The position before each move, and then the last one. */
  positions: string[];
  /** The index of the move where the game turned. */
  turned: number | null;
}

export const LESSONS = [
  "row",
  "win",
  "block",
  "fork",
  "block-fork",
  "opening",
  "draw",
  "open-row",
  "block-open-row",
  "forced-win",
] as const;

export type Lesson = (typeof LESSONS)[number];

/** A position in which X is to move. */
export interface Puzzle {
  position: string;
  /** Every right answer. */
  answers: CellName[];
  /** One right answer, with the rows that show the lesson's idea. */
  idea: { cell: CellName; rows: Row[] };
}

/** One picture in the story of an answer: the position after a move, and the rows to stress. */
export interface Frame {
  position: string;
  rows: Row[];
}

export interface Attempt {
  /** Why the answer is wrong, or "right". */
  verdict: "right" | "loses" | "misses";
  /** The answer played, and then what follows from it. */
  frames: Frame[];
  /** After a right answer, the puzzle's next question, unless it is solved. */
  next: Puzzle | null;
}

export type Rule =
  | "any"
  | "win"
  | "sometimes-block"
  | "block"
  | "fork"
  | "centre"
  | "corner"
  | "edge"
  | "fastest-win"
  | "never-lose"
  | "trap";

/** A 3x3 position, O to move, in which this rule decides the level's move. */
export interface RuleExample {
  position: string;
  /** Every cell that the rule allows. */
  cells: CellName[];
  rows: Row[];
  /** The position after Roboto has chosen one of them. */
  after: string;
}

interface Timed {
  position: string;
  time: Milliseconds;
}

/** Each question by its `ask`, with its answer. */
export interface CoachQuestions {
  hint: [Timed, Hint];
  outcomes: [Timed, { outcomes: Outcome[] }];
  /** `time` is for the whole game. */
  review: [Timed, Review];
  puzzle: [{ lesson: Lesson; seed: number }, Puzzle];
  attempt: [{ lesson: Lesson; position: string; cell: CellName; seed: number }, Attempt];
  /** A level's rules on 3x3, the first that applies deciding. */
  rules: [{ level: Level }, { rules: Rule[] }];
  example: [{ level: Level; rule: Rule; seed: number }, RuleExample];
}
