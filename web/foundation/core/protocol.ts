// The JSON that src/protocol reads and writes. tests/wasm/protocol.test.ts holds the two together.

export const OPPONENTS = ["computer", "two"] as const;
export const LEVELS = ["beginner", "easy", "medium", "hard", "master"] as const;
export const MARK_CHOICES = ["x", "o", "random"] as const;
export const FIRST_MOVES = ["me", "them", "alternate", "coin"] as const;
export const CLOCKS = ["off", "5", "15", "30", "60"] as const;
export const NEXT_GAMES = ["tap", "auto"] as const;
export const CHARACTERS = [
  "unicorn",
  "teddy",
  "dragon",
  "cat",
  "dog",
  "fox",
  "panda",
  "frog",
  "lion",
  "penguin",
] as const;

export type Character = (typeof CHARACTERS)[number];
export type Opponent = (typeof OPPONENTS)[number];
export type Level = (typeof LEVELS)[number];
export type Mark = "x" | "o";
/** Seat one is the device's owner or a room's host; seat two is Roboto or the other player. */
export type Seat = "one" | "two";
export type Actor = "local" | "computer";
/** Such as "b2". */
export type CellName = string;
export type Milliseconds = number;

export interface Settings {
  opponent: Opponent | "online";
  level: Level;
  mark: (typeof MARK_CHOICES)[number];
  first: (typeof FIRST_MOVES)[number];
  clock: (typeof CLOCKS)[number];
  next: (typeof NEXT_GAMES)[number];
}

export interface SettingsChange extends Partial<Settings> {
  opponent?: Opponent;
  /** Such as "6x6/4". */
  board?: string;
  /** A new mark or first move starts a new game, instead of waiting for the next. */
  atOnce?: boolean;
}

export type Command =
  | { type: "play"; cell: CellName; turnId: number }
  | ({ type: "configure" } & SettingsChange)
  | { type: "undo" | "new-game" | "clear-scores" | "start" | "pause" | "resume" | "tick" };

export type Refusal =
  | "not-allowed"
  | "stale-turn"
  | "not-your-turn"
  | "game-over"
  | "time-is-up"
  | "off-board"
  | "cell-taken"
  | "nothing-to-undo"
  | "clock-not-waiting";

export interface CellView {
  name: CellName;
  mark: Mark | null;
  playable: boolean;
}

export interface BoardView {
  name: string;
  width: number;
  height: number;
  /** How many in a row win. */
  line: number;
  /** In reading order. */
  cells: CellView[];
  last: CellName | null;
  wins: CellName[][];
}

export interface SeatView {
  mark: Mark;
  wins: number;
  computer: boolean;
  toMove: boolean;
}

export interface ClockView {
  limit: Milliseconds;
  left: Milliseconds;
  running: boolean;
}

export interface MatchEvent {
  kind:
    | "began"
    | "tossed"
    | "moved"
    | "timed-out"
    | "stalled"
    | "undone"
    | "won"
    | "drawn"
    | "joined"
    | "resigned"
    | "rematch";
  seat: Seat;
  cell: CellName | null;
}

/** See src/match/view.hpp. */
export interface View {
  revision: number;
  turnId: number;
  settings: Settings;
  position: string;
  board: BoardView;
  over: boolean;
  paused: boolean;
  status: {
    code: "waiting" | "turn" | "tossed" | "time-up" | "stalled" | "won" | "drawn";
    seat: Seat;
  };
  seats: Record<Seat, SeatView>;
  draws: number;
  /** In a room: who gave this game up, and who has asked for another. */
  resigned: Seat | null;
  rematch: Seat | null;
  actions: Record<"undo" | "start" | "clearScores" | "resign" | "rematch", boolean>;
  clock: ClockView | null;
  nextGameIn: Milliseconds | null;
  unbeatable: boolean;
  offeredLevel: Level | null;
  events: MatchEvent[];
}

export interface ThinkRequest {
  position: string;
  level: Level;
  turnId: number;
  /** How much longer to hold the move back. */
  pause: Milliseconds;
}

export interface Pending {
  /** When to send "tick", on the clock that gave `now`. */
  deadline: Milliseconds | null;
  think: ThinkRequest | null;
}

export interface MatchRequest {
  save: string | null;
  /** With no save: practise from this position, playing the side to move. */
  from?: string;
  now: Milliseconds;
  seed: number;
  actor: Actor;
  command: Command | null;
}

export interface MatchReply {
  save: string;
  view: View;
  pending: Pending;
  refusal: Refusal | null;
}

export interface Failure {
  error: "bad-request" | "damaged-save" | "newer-save";
  message: string;
}

export type MatchAnswer = MatchReply | Failure;

/** A position outside any match. */
export interface Drawing {
  position: string;
  board: BoardView;
}

export interface NotationFault {
  fault: "too-long" | "bad-board" | "not-a-move" | "off-board" | "cell-taken" | "game-over";
  /** Counted from 1; 0 if the fault comes before the moves. */
  move: number;
  text: string;
}

/** The module that holds the match. */
export interface Core {
  (request: MatchRequest): MatchAnswer;
  (request: { draw: string }): Drawing | NotationFault | Failure;
}

export interface MoveQuestion {
  position: string;
  level: Level;
  seed: number;
  time: Milliseconds;
}

export type MoveAnswer = { cell: CellName } | Failure;
