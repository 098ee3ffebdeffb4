// The messages of docs/protocol.md. tests/browser/room-protocol.spec.ts holds real ones against them.

import type { CellName, Character, Refusal, Seat, Settings, View } from "./protocol";

export const REACTIONS = ["hello", "clap", "laugh", "wow", "think", "heart"] as const;

export type Reaction = (typeof REACTIONS)[number];

/** What is fixed when a room is made. */
export interface RoomSetup {
  board: string;
  clock: Settings["clock"];
}

export type Entrance =
  | ({ type: "create"; token: string; character: Character } & RoomSetup)
  | { type: "open"; token: string; room: string };

export type RoomCommand =
  | { type: "join"; character: Character }
  | { type: "play"; cell: CellName; turnId: number }
  | { type: "start" | "resign" | "rematch"; turnId: number }
  | { type: "react"; reaction: Reaction };

export type ClientMessage =
  Entrance | { type: "command"; id: string; command: RoomCommand } | { type: "ping" };

export interface Occupant {
  character: Character;
  away: boolean;
}

export interface Room {
  type: "room";
  room: string;
  /** Null for a watcher. */
  you: Seat | null;
  players: Record<Seat, Occupant | null>;
  canJoin: boolean;
  view: View;
  reactions: { seat: Seat; reaction: Reaction }[];
}

export interface Ack {
  type: "ack";
  id: string;
  refusal:
    | Exclude<Refusal, "nothing-to-undo">
    | "not-seated"
    | "room-full"
    | "no-opponent"
    | "game-not-over"
    | null;
}

export interface RoomError {
  type: "error";
  error:
    | "bad-message"
    | "unavailable"
    | "no-such-room"
    | "damaged-room"
    | "too-many-watchers"
    | "too-many-rooms"
    | "too-fast";
  message: string;
  retry: boolean;
  /** The command that it answers, if any. */
  id: string | null;
}

export type ServerMessage = Room | Ack | RoomError | { type: "pong" };

/** api/v1/service.json */
export interface Service {
  rooms: boolean;
  /** Where other devices reach the site, for a page on the server's own computer. */
  addresses?: string[];
}
