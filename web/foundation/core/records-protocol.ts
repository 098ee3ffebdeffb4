// Generated from src/protocol by `./run protocol`. Do not edit.
// biome-ignore-all format: generated

import type { CellName, Mark, NotationError } from "./protocol";

/** The text to read is the request's attachment. */
export interface ReadQuestion {
  /** For the records that name none, in place of a guess. */
  board?: string;
}

export interface RecordComment {
  /** How many are on the board where it stands, set-up included. */
  moves: number;
  text: string;
}

/** The first `setUp` moves only place marks. */
export interface GameRecord {
  position: string;
  setUp?: number;
  /** Or empty. */
  nameOfX: string;
  nameOfO: string;
  comments: RecordComment[];
  /** Where it starts in the text. */
  line: number;
  /** After the set-up. */
  moves: number;
  boardGuessed?: boolean;
  /** Such as renju. We judge it as freestyle. */
  otherRules?: boolean;
  droppedMoves?: number;
}

/** See src/records/record.cpp for what each means. */
export type RecordFault = (typeof RECORD_FAULTS)[number];
export const RECORD_FAULTS = ["notation", "no-record", "too-many-moves", "wrong-move-number", "unclear-continuation", "odd-offsets", "offsets-need-board", "uneven-picture", "impossible-marks", "no-set-up", "bad-psq-line", "bad-sgf", "unclosed-sgf", "sgf-too-deep", "sgf-of-other-game", "late-set-up"] as const;

export interface RecordError {
  fault: RecordFault;
  /** Counted from 1. */
  line: number;
  /** The words at fault, or empty. */
  text: string;
  /** If the fault is in a board or a move. */
  notation?: NotationError;
  /** If the fault is that a limit is passed. */
  limit?: number;
}

export interface Records {
  records: GameRecord[];
  /** How many more were read, beyond the answer's limits. */
  unlisted: number;
  firstError: RecordError | null;
  errors: number;
}

export interface SgfQuestion {
  position: string;
  setUp?: number;
  /** Or empty. */
  nameOfX: string;
  nameOfO: string;
  comments: RecordComment[];
}

export interface SgfAnswer {
  sgf: string;
}

export interface PlacedMark {
  cell: CellName;
  mark: Mark;
}

/** The answer has one record or one error. */
export interface SetUpQuestion {
  board: string;
  marks: PlacedMark[];
  /** Unless that side has a finished row. */
  mover: Mark;
}

/** Each question by its `ask`, with its answer. */
export interface RecordQuestions {
  read: [ReadQuestion, Records];
  sgf: [SgfQuestion, SgfAnswer];
  place: [SetUpQuestion, Records];
}
