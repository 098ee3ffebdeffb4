// Generated from src/protocol by `./run protocol`. Do not edit.
// biome-ignore-all format: generated

import type { CellName, Level, Mark, Milliseconds } from "./protocol";

export interface MoveQuestion {
  position: string;
  level: Level;
  seed: number;
  /** In place of `time`: the same answer on every machine. */
  nodes?: number;
  time: Milliseconds;
}

export interface MoveAnswer {
  cell: CellName;
}

export interface HintQuestion {
  position: string;
  /** In place of `time`: the same answer on every machine. */
  nodes?: number;
  time: Milliseconds;
}

/** Anything but unknown is proved. */
export type Value = (typeof VALUES)[number];
export const VALUES = ["loss", "draw", "win", "unknown"] as const;

export type Reason = (typeof REASONS)[number];
export const REASONS = ["win", "block", "fork", "forced-win", "block-fork", "threat", "good", "avoid-row", "squeeze", "blocker-vanishes", "row-vanishes", "take-board", "save-board", "safe-send"] as const;

/** A row of cells to draw, and whose row it is or would be. */
export interface Row {
  mark: Mark;
  cells: CellName[];
}

/** What may be said of a hint. See src/coach/hint.hpp. */
export type HintMessage = (typeof HINT_MESSAGES)[number];
export const HINT_MESSAGES = ["win", "block", "fork", "forced-win", "block-fork", "threat", "good", "guess-block-fork", "guess-threat", "guess", "two-threats", "late-block", "fork-coming", "resist", "lost", "avoid-row", "mirror", "only-draw", "squeeze", "blocker-vanishes", "row-vanishes", "win-game", "guess-take-board", "guess-save-board", "guess-safe-send"] as const;

export interface Hint {
  cell: CellName;
  value: Value;
  reason: Reason;
  /** The cells of `rows`. */
  lines: CellName[][];
  /** The rows that show `reason`. */
  rows: Row[];
  message: HintMessage;
  /** The rows that show `message`. */
  drawing: Row[];
}

export interface OutcomesQuestion {
  position: string;
  /** In place of `time`: the same answer on every machine. */
  nodes?: number;
  time: Milliseconds;
}

/** How the engine ranks an unproved move among the others. */
export type Guess = (typeof GUESSES)[number];
export const GUESSES = ["bad", "even", "good"] as const;

/** What marking a cell leads to, for the side to move. */
export interface Outcome {
  cell: CellName;
  value: Value;
  /** For a win or a loss, how many more marks the winner needs, if that is proved. */
  moves: number | null;
  /** Only where the value is unknown. */
  guess: Guess | null;
  /** Whether to draw it. */
  marked: boolean;
}

export interface OutcomesAnswer {
  outcomes: Outcome[];
  /** The hint that agrees with them. */
  hint: Hint;
}

export interface LostPosition {
  /** Counted after the set-up. */
  moves: number;
}

/** The time is for the whole game, and is turned into nodes. */
export interface ReviewQuestion {
  position: string;
  /** In place of `time`: the same answer on every machine. */
  nodes?: number;
  time: Milliseconds;
  /** The side that tries again, if only one may. */
  player?: Mark;
  setUp?: number;
  /** Also find the chances, which doubles the time. */
  graph?: boolean;
  /** Where the analysis has proved the side to move lost. */
  lost?: LostPosition[];
}

/** What may be said of a move. See src/coach/review.hpp. */
export type Remark = (typeof REMARKS)[number];
export const REMARKS = ["missed-win", "wins-later", "turned", "slip", "let-win-go", "missed-block", "hastened", "lost-anyway", "had-win", "allowed-win", "doubtful"] as const;

export interface ReviewedMove {
  /** A cell, or `pass`. */
  cell: string;
  /** Like `after`, for whoever made the move. */
  before: Value;
  after: Value;
  /** Only where the move was a mistake. */
  better?: CellName;
  /** The verdict rests on the engine's opinion, not on a proof. */
  estimate?: boolean;
  mark: Mark;
  /** The move `better`, with the reason for it. */
  hint?: Hint;
  remark?: Remark;
}

export interface DecisiveMove {
  /** Counted from 1. */
  move: number;
  better?: CellName;
}

/** What may be said of a whole game. */
export type Summary = (typeof SUMMARYS)[number];
export const SUMMARYS = ["clean", "none-found", "remarks", "too-long"] as const;

export interface Review {
  moves: ReviewedMove[];
  /** The move where the game turned, counted from 1. */
  turned?: number;
  decisive?: DecisiveMove;
  /** An earlier move that seems to have cost the loser more, counted from 1. */
  costliest?: number;
  summary: Summary;
  /** By the number of moves shown, how many are left on the board to try again. */
  retryFrom: (number | null)[];
  /** For a move with a remark: play this move in its place, and the best play shows why. */
  showsWhy: (string | null)[];
  /** X's expected score before each move and after the last, with `graph`. */
  chances: number[];
  /** Only for a game that is too long. */
  maxMoves?: number;
}

/** What a review said of a move in the analysed position. */
export interface Doubt {
  /** Left out for a pass. */
  played?: CellName;
  before: Value;
  estimate?: boolean;
  better: CellName;
  betterValue: Value;
}

/** Asking again goes on from where the last answer stopped. */
export interface AnalyseQuestion {
  position: string;
  lines: number;
  /** In place of `time`: the same answer on every machine. */
  nodes?: number;
  time: Milliseconds;
  doubt?: Doubt;
}

export interface AnalysedLine {
  moves: CellName[];
  /** Of the first move, for the side that makes it. */
  value: Value;
  /** That side's expected score, 0 to 1. */
  chance: number;
  /** The winner is proved to need at most this many more. */
  marks?: number;
  /** It is also proved to need no fewer. */
  shortest?: boolean;
}

/** What an analysis says of a doubt. See src/coach/ruling.hpp. */
export type Ruling = (typeof RULINGS)[number];
export const RULINGS = ["upheld", "other-move", "lost-earlier", "still-wins"] as const;

export interface Analysis {
  value: Value;
  depth: number;
  nodes: number;
  /** Best first. */
  lines: AnalysedLine[];
  /** More time would change nothing. */
  done?: boolean;
  /** On the question's `doubt`. */
  ruling?: Ruling;
}

/** In the order of the Learn path. */
export type Lesson = (typeof LESSONS)[number];
export const LESSONS = ["row", "win", "block", "fork", "block-fork", "opening", "draw", "open-row", "block-open-row", "forced-win", "vanishing", "reverse", "ultimate"] as const;

export interface EarlierPuzzle {
  position: string;
}

export interface PuzzleQuestion {
  lesson: Lesson;
  seed: number;
  /** Boards not to set again, turned or mirrored. */
  earlier?: EarlierPuzzle[];
}

export interface PuzzleIdea {
  /** One right answer. */
  cell: CellName;
  /** The rows that show the lesson's idea. */
  rows: Row[];
}

export interface Puzzle {
  /** X is to move. */
  position: string;
  /** Every right answer. */
  answers: CellName[];
  idea: PuzzleIdea;
}

export interface EndlessQuestion {
  /** 0 at first. More than the top of the ladder counts as its top. */
  skill: number;
  seed: number;
  /** Boards not to set again, turned or mirrored. */
  earlier?: EarlierPuzzle[];
}

export interface EndlessPuzzle {
  /** The lesson by which an answer is judged. */
  lesson: Lesson;
  puzzle: Puzzle;
  /** How hard it is, from 0 to `rungs` - 1. */
  rung: number;
  rungs: number;
  skillIfRight: number;
  skillIfWrong: number;
}

export interface AttemptQuestion {
  lesson: Lesson;
  position: string;
  cell: CellName;
  seed: number;
}

export type Verdict = (typeof VERDICTS)[number];
export const VERDICTS = ["right", "loses", "misses"] as const;

/** The position after one more move, and the rows to highlight. */
export interface Frame {
  position: string;
  rows: Row[];
}

export interface Attempt {
  verdict: Verdict;
  /** The answer played, and then what follows from it. */
  frames: Frame[];
  /** After a right answer, the next question, unless that solved it. */
  next: Puzzle | null;
}

export interface RulesQuestion {
  level: Level;
}

export type Rule = (typeof RULES)[number];
export const RULES = ["any", "win", "sometimes-block", "block", "fork", "centre", "corner", "edge", "fastest-win", "never-lose", "trap", "hold-back", "leave-open", "make-room", "no-choice"] as const;

export interface RulesAnswer {
  /** A level's rules on 3x3. The first that applies decides. */
  rules: Rule[];
}

export interface ExampleQuestion {
  level: Level;
  rule: Rule;
  seed: number;
}

/** A 3x3 position, O to move, in which one rule decides the move. */
export interface RuleExample {
  position: string;
  /** Every cell that the rule allows. */
  cells: CellName[];
  rows: Row[];
  /** The position after Roboto has chosen one of them. */
  after: string;
  /** Easy has not seen X's row, and plays elsewhere. */
  overlooks: boolean;
  /** The moves that a rule of Master's compares. */
  outcomes: Outcome[];
  /** In a trap, the moves that lose for X in `after`. */
  slips: Outcome[];
}

export interface TraceQuestion {
  position: string;
  /** Null lets Roboto choose. */
  cell: CellName | null;
  level: Level;
  seed: number;
}

export type MoveStep = (typeof MOVE_STEPS)[number];
export const MOVE_STEPS = ["check", "turn", "place", "row", "full"] as const;

export interface MoveTrace {
  /** As it was, if the move was refused. */
  after: string;
  steps: MoveStep[];
  /** Those that Roboto tried. The last decided, and offered `cells`. */
  rules: Rule[];
  cells: CellName[];
}

export interface TreeQuestion {
  position: string;
}

export interface Future {
  /** With perfect play. */
  winner: Mark | null;
  games: number;
  xWins: number;
  oWins: number;
  draws: number;
}

export interface Branch {
  position: string;
  future: Future;
  /** Its value is the one that flows up. */
  best: boolean;
}

export interface GameTree {
  future: Future;
  branches: Branch[];
}

export interface BenchTask {
  task: string;
  answer: string;
  nodes: number;
  ms: Milliseconds;
}

export interface BenchReport {
  nodes: number;
  ms: Milliseconds;
  tasks: BenchTask[];
}

/** Each question by its `ask`, with its answer. */
export interface Questions {
  move: [MoveQuestion, MoveAnswer];
  hint: [HintQuestion, Hint];
  outcomes: [OutcomesQuestion, OutcomesAnswer];
  review: [ReviewQuestion, Review];
  analyse: [AnalyseQuestion, Analysis];
  puzzle: [PuzzleQuestion, Puzzle];
  endless: [EndlessQuestion, EndlessPuzzle];
  attempt: [AttemptQuestion, Attempt];
  rules: [RulesQuestion, RulesAnswer];
  example: [ExampleQuestion, RuleExample];
  trace: [TraceQuestion, MoveTrace];
  tree: [TreeQuestion, GameTree];
  bench: [Record<string, never>, BenchReport];
}
