// Generated from src/protocol by `./run protocol`. Do not edit.
// biome-ignore-all format: generated

import type { Character, Command, Milliseconds, MoveClock, Refusal, Seat, View } from "./protocol";

export interface CreateRoom {
  token: string;
  character: Character;
  board?: string;
  clock?: MoveClock;
  /** The client sends `seen` when `needsSeen` asks for it. */
  confirms?: boolean;
}

export interface OpenRoom {
  room: string;
  /** Without one, the client can only watch. */
  token?: string;
  /** The client sends `seen` when `needsSeen` asks for it. */
  confirms?: boolean;
  /** The player is elsewhere, and this socket does not make them present. */
  background?: boolean;
  /** Those that the client can show, besides the standard one. */
  games?: string[];
}

export type Reaction = (typeof REACTIONS)[number];
export const REACTIONS = ["hello", "clap", "laugh", "wow", "think", "heart"] as const;

/** A room refuses the commands that are for games on one device. */
export type RoomCommand =
  | Command
  | { type: "join"; character: Character }
  | { type: "react"; reaction: Reaction }
  | { type: "seen"; turnId: number }
  | { type: "invite"; room: string };

export interface TournamentOptions {
  board: string;
  /** Never off. */
  clock: MoveClock;
  minutes: number;
}

export interface CreateTournament {
  /** Whoever holds it is the teacher. */
  token: string;
  options: TournamentOptions;
}

export interface OpenTournament {
  code: string;
  /** A player's also holds their seat in each of their games. */
  token: string;
}

export type TournamentCommand =
  | { type: "join"; character: Character }
  | { type: "return" }
  | { type: "start" }
  | { type: "end" }
  | { type: "stop" }
  | { type: "door"; open: boolean }
  | { type: "remove"; player: number }
  | { type: "readmit"; player: number };

export type ClientMessage =
  | ({ type: "create" } & CreateRoom)
  | ({ type: "open" } & OpenRoom)
  | { type: "command"; id: string; command: RoomCommand }
  | { type: "ping" }
  | ({ type: "create-tournament" } & CreateTournament)
  | ({ type: "open-tournament" } & OpenTournament)
  | { type: "tournament-command"; id: string; command: TournamentCommand };

export interface PlayerView {
  character: Character;
  away: boolean;
  /** In a tournament's game: the 7 of Fox 7. */
  number?: number;
}

export type CallOff = (typeof CALL_OFFS)[number];
export const CALL_OFFS = ["no-show", "stopped"] as const;

export interface Room {
  room: string;
  /** Null for a watcher. */
  you: Seat | null;
  /** Null for a free seat. */
  players: { one: PlayerView | null; two: PlayerView | null };
  canJoin: boolean;
  view: View;
  /** Those since this socket's previous message. */
  reactions: { seat: Seat; reaction: Reaction }[];
  /** The game or its clock waits for this player. */
  waitingFor: Seat | null;
  /** Send `seen` once the player is looking at this. */
  needsSeen: boolean;
  /** The seat in `view.resigned` stayed away. */
  forfeited: boolean;
  /** A room to which the opponent invites this player. */
  nextRoom: string | null;
  /** A tournament's game ended with no result. */
  calledOff?: CallOff;
}

export interface Ack {
  id: string;
  refusal: Refusal | null;
}

export type ErrorCode = (typeof ERROR_CODES)[number];
export const ERROR_CODES = ["bad-message", "unavailable", "no-such-room", "damaged-room", "too-many-watchers", "too-many-rooms", "too-fast", "no-such-tournament", "damaged-tournament", "code-taken", "too-many-tournaments", "too-many-wrong-codes"] as const;

export interface RoomError {
  error: ErrorCode;
  message: string;
  /** Whether to send the same again later. */
  retry: boolean;
  /** The command that it answers, if any. */
  id: string | null;
}

export type TournamentPhase = (typeof TOURNAMENT_PHASES)[number];
export const TOURNAMENT_PHASES = ["lobby", "running", "finishing", "ended"] as const;

export type TournamentRefusal = (typeof TOURNAMENT_REFUSALS)[number];
export const TOURNAMENT_REFUSALS = ["not-allowed", "ended", "door-closed", "full", "removed", "too-few-players", "no-such-player"] as const;

export type PlayerStatus = (typeof PLAYER_STATUSES)[number];
export const PLAYER_STATUSES = ["ready", "playing", "waiting-for-anybody", "waiting-for-another", "alone", "away", "resting", "removed", "finished"] as const;

export interface Standing {
  /** The 7 of Fox 7. */
  number: number;
  character: Character;
  /** Equal points share a place. */
  place: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  status: PlayerStatus;
}

export interface GameInPlay {
  room: string;
  /** The number of the player who moves first. */
  one: number;
  two: number;
}

export interface Tournament {
  code: string;
  options: TournamentOptions;
  phase: TournamentPhase;
  /** Of the phase, if that is running or finishing. */
  timeLeft: Milliseconds | null;
  doorOpen: boolean;
  playerCount: number;
  /** The viewer is the teacher. */
  teacher: boolean;
  /** What `join` would be answered. */
  joinRefusal: TournamentRefusal | null;
  /** Null unless the viewer has joined. */
  you: Standing | null;
  /** For the teacher, and for every player at the end. */
  standings: Standing[];
  /** For the teacher. */
  removed: Standing[];
  /** All that are in play for the teacher, or a player's own. */
  games: GameInPlay[];
}

export type ServerMessage =
  | ({ type: "room" } & Room)
  | ({ type: "ack" } & Ack)
  | ({ type: "error" } & RoomError)
  | { type: "pong" }
  | ({ type: "tournament" } & Tournament)
  | { type: "tournament-ack"; id: string; refusal: TournamentRefusal | null };

/** api/v1/service.json. A static host's has no addresses. */
export interface Service {
  rooms: boolean;
  /** Where other devices reach the site, for a page on the server's own computer. */
  addresses?: string[];
}

/** A class code has six of these. */
export const CLASS_CODE_LETTERS: readonly string[] = ["B", "D", "F", "G", "H", "J", "K", "M", "P", "R", "S", "T", "W", "X", "Z"];
