// What the history keeps of each screen.

import type { Lesson } from "../../foundation/core/engine-protocol";
import type { Challenge, Character, Level, Mark, Seat } from "../../foundation/core/protocol";
import type { GameRecord, PlacedMark } from "../../foundation/core/records-protocol";
import type { CreateRoom, TournamentOptions } from "../../foundation/core/room-protocol";

/** What is fixed when a room is made. */
export type RoomSetup = Required<Pick<CreateRoom, "board" | "clock">>;

/** How each mark looked in a game: its seat gives the colour, and its face the character. */
export type Looks = Record<Mark, { seat: Seat; face: Character | "roboto" }>;

/** The players of a game that was played here or online, and the mark that was this device's alone. */
export interface KnownSides {
  looks: Looks;
  you: Mark | null;
}

/** What a line that shows why a move was a mistake comes to. */
export interface LineResult {
  /** Null for a draw, or where nothing is proved. */
  winner: Mark | null;
  isProved: boolean;
}

/** Moves that leave the game after `from` of its moves. */
export interface TriedLine {
  from: number;
  moves: string[];
  result?: LineResult | undefined;
}

/** Where a review stands. */
export interface ReviewPlace {
  /** How many moves of the game are shown, once the player has chosen. */
  step?: number | undefined;
  tries?: TriedLine[] | undefined;
  /** While one of `tries` is on the board: its index, and how many of its moves are shown. */
  tried?: { line: number; moves: number } | undefined;
}

/** The text that a record was read from. */
export interface RecordSource {
  /** Finds the text for as long as the page stays open. */
  id: number;
  /** The text itself, if it is short enough for the history. */
  text?: string | undefined;
  /** The board that the player chose for the records that name none. */
  board?: string | undefined;
  /** Of the record, among those in the text. */
  index: number;
}

export interface ReviewRoute extends ReviewPlace {
  kind: "review";
  position: string;
  isShared: boolean;
  sides?: KnownSides;
  /** What a file or a set-up says beyond the moves. */
  record?: Partial<GameRecord>;
  source?: RecordSource;
  /** The analysis is shown on 3x3 too, where a review is otherwise kept simple. */
  showsAnalysis?: boolean;
}

export interface SetUpRoute {
  kind: "set-up";
  board: string;
  marks: PlacedMark[];
  /** The marks before each of the latest changes, for Undo. */
  earlier?: PlacedMark[][];
  mover: Mark;
}

export interface GamesRoute {
  kind: "games";
  /** As they were stored, so that they can be brought back after a reload too. */
  deleted?: string[];
}

export interface PracticeRoute {
  kind: "practice";
  position: string;
  looks?: Looks;
  /** If not that of the match. */
  level?: Level;
  /** The practice match as it stands, so that a reload keeps it. */
  save?: string;
}

export interface LessonRoute {
  kind: "lesson";
  lesson: Lesson;
  /** It has just been chosen, so it starts again if it was finished. A reload keeps the reward. */
  isChosen?: true;
}

export interface LabRoute {
  kind: "thinking";
  part?: "code" | "rules" | "tree";
  /** If not that of the match. */
  level?: Level;
  /** The game on the live board. */
  game?: string;
  /** The position that the tree has come down to. */
  node?: string;
}

export type CoachRoute =
  | { kind: "learn" | "sheet" | "stickers" | "endless" }
  | LessonRoute
  | { kind: "challenge"; challenge: Challenge }
  | LabRoute
  | ReviewRoute
  | SetUpRoute
  | GamesRoute
  | PracticeRoute;

/** An online room. With no id and no setup, the player's rooms are listed, or a first one made. */
export interface RoomRoute {
  kind: "room";
  id?: string;
  setup?: RoomSetup;
  /** For a new room: the character to play, if not this device's own. */
  character?: CreateRoom["character"] | undefined;
  /** For a new room: the id of the room whose other player is offered this one. */
  invites?: string | undefined;
  /**
   * The seat token is also kept in the history, so a reload keeps the seat even if storage is
   * blocked.
   */
  token?: string;
}

/** A class tournament. With no code, it is the teacher's set-up. */
export interface TournamentRoute {
  kind: "tournament";
  code?: string;
  /** What the teacher has chosen so far. */
  options?: TournamentOptions;
  /** As in a RoomRoute. With no code, the tournament is being created. */
  token?: string;
  /** The id of the room that the teacher is watching. */
  watched?: string;
}

/** A screen other than the local game. It is stored in the history, so Back leaves it. */
export type Route = CoachRoute | RoomRoute | TournamentRoute;

/** The id or the code that stands in the address while this screen is shown. */
export function addressOf(route: Route | null): string | undefined {
  if (route?.kind === "room") return route.id;
  return route?.kind === "tournament" ? route.code : undefined;
}
