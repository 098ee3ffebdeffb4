// Generated from src/protocol by `./run protocol`. Do not edit.
// biome-ignore-all format: generated

export type Milliseconds = number;

export type Actor = (typeof ACTORS)[number];
export const ACTORS = ["local", "computer"] as const;

/** Such as b2. */
export type CellName = string;

export type Opponent = (typeof OPPONENTS)[number];
export const OPPONENTS = ["computer", "two", "online"] as const;

export type Level = (typeof LEVELS)[number];
export const LEVELS = ["beginner", "easy", "medium", "hard", "master", "playmate"] as const;

export type MarkChoice = (typeof MARK_CHOICES)[number];
export const MARK_CHOICES = ["x", "o", "random"] as const;

export type FirstMove = (typeof FIRST_MOVES)[number];
export const FIRST_MOVES = ["me", "them", "alternate", "coin", "x"] as const;

export type MoveClock = (typeof MOVE_CLOCKS)[number];
export const MOVE_CLOCKS = ["off", "5", "15", "30", "60"] as const;

export type NextGame = (typeof NEXT_GAMES)[number];
export const NEXT_GAMES = ["tap", "auto"] as const;

export interface SettingsChange {
  /** Not online, which only a room can be. */
  opponent?: Opponent;
  level?: Level;
  /** Such as 6x6/4 or ultimate. */
  board?: string;
  mark?: MarkChoice;
  first?: FirstMove;
  clock?: MoveClock;
  next?: NextGame;
  /** A new mark or first move starts a new game, instead of waiting for the next. */
  atOnce?: boolean;
}

export type Command =
  | { type: "play"; cell: CellName; turnId: number }
  | { type: "undo" }
  | { type: "new-game" }
  | { type: "clear-scores" }
  | { type: "start"; turnId?: number }
  | { type: "pause" }
  | { type: "resume" }
  | { type: "tick" }
  | ({ type: "configure" } & SettingsChange)
  | { type: "resign"; turnId: number }
  | { type: "rematch"; turnId: number }
  | { type: "reset-score" }
  | { type: "reopen" }
  | { type: "note-help" }
  | { type: "little-ones"; on: boolean }
  | { type: "forget-scores" };

export interface MatchRequest {
  now: Milliseconds;
  actor: Actor;
  seed: number;
  /** Null begins a new match. */
  save: string | null;
  /** With no save: practise from this position, playing the side to move. */
  from?: string;
  /** Null changes nothing, and only gets the view. */
  command: Command | null;
  /** An earlier save, whose scores take the place of this one's. */
  scoresFrom?: string;
  /** Leave the plain empty cells out of the board. */
  brief?: boolean;
}

export interface Settings {
  opponent: Opponent;
  level: Level;
  mark: MarkChoice;
  first: FirstMove;
  clock: MoveClock;
  next: NextGame;
}

export type Variant = (typeof VARIANTS)[number];
export const VARIANTS = ["standard", "vanishing", "reverse", "ultimate"] as const;

export type Mark = (typeof MARKS)[number];
export const MARKS = ["x", "o"] as const;

export interface CellView {
  name: CellName;
  mark: Mark | null;
  playable: boolean;
  /** Of a playable cell: the small boards in which the opponent may then play. */
  sendsTo?: number[];
}

export interface SmallBoardView {
  /** The top left one of its 3x3 cells. */
  corner: CellName;
  winner: Mark | null;
  /** Neither won nor full. */
  open: boolean;
  /** The next move may go here, whoever is to make it. */
  inPlay: boolean;
}

export interface BoardView {
  name: string;
  variant: Variant;
  width: number;
  height: number;
  /** How many in a row win. */
  line: number;
  /** In reading order. */
  cells: CellView[];
  last: CellName | null;
  /** A row of small boards is given by their middle cells. */
  wins: CellName[][];
  /** The rows that lost the game for whoever made them. */
  losses?: CellName[][];
  /** The mark that the next move takes away. */
  vanishes?: CellName;
  /** The one that the move after that does. */
  vanishesLater?: CellName;
  /** In reading order. */
  smallBoards?: SmallBoardView[];
  /** Who is to play in the small boards that are in play. */
  mover?: Mark;
  /** Only in a brief reply: whether the empty cells left out of `cells` are. */
  restPlayable?: boolean;
}

export type StatusCode = (typeof STATUS_CODES)[number];
export const STATUS_CODES = ["turn", "tossed", "time-up", "stalled", "won", "drawn", "waiting", "ready"] as const;

/** Seat one is the device's owner or a room's host; seat two is their opponent. */
export type Seat = (typeof SEATS)[number];
export const SEATS = ["one", "two"] as const;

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

export type Challenge = (typeof CHALLENGES)[number];
export const CHALLENGES = ["beat-playmate", "beat-beginner", "beat-easy", "beat-medium", "beat-hard", "draw-master", "win-6x6", "win-9x9", "win-15x15", "win-vanishing", "win-reverse", "win-ultimate"] as const;

export type EventKind = (typeof EVENT_KINDS)[number];
export const EVENT_KINDS = ["began", "tossed", "moved", "timed-out", "stalled", "undone", "won", "drawn", "joined", "resigned", "rematch", "turn-given-back", "brought-back", "score-reset"] as const;

export interface MatchEvent {
  kind: EventKind;
  seat: Seat;
  /** The cell marked. A timeout has one if it played a random move. */
  cell: CellName | null;
  /** The mark that the move took away. */
  vanished?: CellName;
}

/** All there is to show of a match. See src/match/view.hpp. */
export interface View {
  revision: number;
  turnId: number;
  settings: Settings;
  position: string;
  board: BoardView;
  over: boolean;
  paused: boolean;
  status: { code: StatusCode; seat: Seat };
  seats: { one: SeatView; two: SeatView };
  draws: number;
  /** In a room: who gave this game up. */
  resigned: Seat | null;
  /** In a room: who has asked for another game. */
  rematch: Seat | null;
  actions: { undo: boolean; start: boolean; clearScores: boolean; resign: boolean; rematch: boolean; bringBack: boolean };
  clock: ClockView | null;
  nextGameIn: Milliseconds | null;
  unbeatable: boolean;
  offeredLevel: Level | null;
  offeredGame?: Variant;
  /** The challenge that this game has met. */
  challenge?: Challenge;
  littleOnes?: boolean;
  /** This game has had a hint, outcomes or an undo. */
  helped?: boolean;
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
  /** When to send a tick, on the clock that gave `now`. */
  deadline: Milliseconds | null;
  think: ThinkRequest | null;
}

export type Refusal = (typeof REFUSALS)[number];
export const REFUSALS = ["not-allowed", "stale-turn", "not-your-turn", "game-over", "time-is-up", "off-board", "cell-taken", "nothing-to-undo", "clock-not-waiting", "game-not-over", "not-seated", "room-full", "no-opponent", "awaits-start", "wrong-board", "closed-board"] as const;

export interface MatchReply {
  save: string;
  view: View;
  pending: Pending;
  refusal: Refusal | null;
}

/** Asks for a position outside any match, as in a lesson or a review. */
export interface DrawRequest {
  draw: string;
}

export interface Drawing {
  position: string;
  board: BoardView;
  winner: Mark | null;
  toMove: Mark;
  /** Won, or drawn as a match would call it. */
  over?: boolean;
  mayPass?: boolean;
  maySetUp?: boolean;
}

export type NotationErrorKind = (typeof NOTATION_ERROR_KINDS)[number];
export const NOTATION_ERROR_KINDS = ["too-long", "bad-board", "not-a-move", "off-board", "cell-taken", "game-over", "no-pass", "wrong-board", "closed-board"] as const;

export interface NotationError {
  fault: NotationErrorKind;
  /** Counted from 1; 0 if the fault comes before the moves. */
  move: number;
  /** The words at fault. */
  text: string;
}

export type RequestErrorCode = (typeof REQUEST_ERROR_CODES)[number];
export const REQUEST_ERROR_CODES = ["bad-request", "damaged-save", "newer-save"] as const;

export interface RequestError {
  error: RequestErrorCode;
  message: string;
}

export type Character = (typeof CHARACTERS)[number];
export const CHARACTERS = ["unicorn", "teddy", "dragon", "cat", "dog", "fox", "panda", "frog", "lion", "penguin"] as const;

/** The standard boards on which the first player can force a win. */
export const FIRST_PLAYER_WINS: readonly string[] = ["vanishing", "6x6/4", "15x15/5"];

/** The weakest is first. */
export const LEVELS_BY_STRENGTH: readonly Level[] = ["playmate", "beginner", "easy", "medium", "hard", "master"];
