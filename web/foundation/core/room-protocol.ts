// Generated from src/protocol by `./run protocol`. Do not edit.
// biome-ignore-all format: generated

import type { Character, Command, MoveClock, Refusal, Seat, View } from "./protocol";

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

export type ClientMessage =
  | ({ type: "create" } & CreateRoom)
  | ({ type: "open" } & OpenRoom)
  | { type: "command"; id: string; command: RoomCommand }
  | { type: "ping" };

export interface PlayerView {
  character: Character;
  away: boolean;
}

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
}

export interface Ack {
  id: string;
  refusal: Refusal | null;
}

export type ErrorCode = (typeof ERROR_CODES)[number];
export const ERROR_CODES = ["bad-message", "unavailable", "no-such-room", "damaged-room", "too-many-watchers", "too-many-rooms", "too-fast"] as const;

export interface RoomError {
  error: ErrorCode;
  message: string;
  /** Whether to send the same again later. */
  retry: boolean;
  /** The command that it answers, if any. */
  id: string | null;
}

export type ServerMessage =
  | ({ type: "room" } & Room)
  | ({ type: "ack" } & Ack)
  | ({ type: "error" } & RoomError)
  | { type: "pong" };

/** api/v1/service.json. A static host's has no addresses. */
export interface Service {
  rooms: boolean;
  /** Where other devices reach the site, for a page on the server's own computer. */
  addresses?: string[];
}
