// Each test gets a TestBed: an empty database, and ways to start nodes and players. At the end, every
// node still running must stop cleanly, and no log may hold a token, a room, a class code or a client's address.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, inject, test, vi } from "vitest";
import type { ClientOptions } from "ws";
import { createDatabase } from "../../tools/harness/postgres";
import { movesOf, newToken, RoomClient } from "../../tools/harness/room-client";
import { type GameServer, type Setup, serveGame } from "../../tools/harness/server";
import { type Outcome, SANITIZER_OPTIONS, tictactoe } from "../programs/programs";
import { Database, KINDS, type Kind } from "./database";

export type Site = Pick<GameServer, "url">;

export interface SeatedRoom {
  room: string;
  host: RoomClient;
  guest: RoomClient;
  tokens: { host: string; guest: string };
}

export const ACCEPTED = { type: "ack", refusal: null };
export const UNAVAILABLE = { type: "error", error: "unavailable", retry: true };

export class TestBed {
  log = "";
  private readonly secrets = new Set<string>(["127.0.0."]);
  private readonly running = new Set<GameServer>();
  private readonly clients: RoomClient[] = [];
  private readonly cleanUps: (() => unknown)[] = [];

  constructor(
    readonly folder: string,
    readonly database: Database,
  ) {}

  /** Runs `cleanUp` at the end, after the nodes have stopped. */
  defer(cleanUp: () => unknown): void {
    this.cleanUps.unshift(cleanUp);
  }

  async node({ options = [], env, database, through }: Setup = {}): Promise<GameServer> {
    const server = await serveGame({
      program: tictactoe,
      database: database ?? this.database.location,
      options: ["--site", this.folder, ...options],
      through,
      env: { ...SANITIZER_OPTIONS, ...env },
      log: (text) => {
        this.log += text;
      },
    });
    this.running.add(server);
    const stop = (signal?: NodeJS.Signals) => {
      this.running.delete(server);
      return server.stop(signal);
    };
    return { ...server, stop };
  }

  /** Runs another command of the program, on this database unless `args` name one. */
  run(command: string, args: string[], { env, through = [] }: Setup = {}): Promise<Outcome> {
    const [program = "", ...rest] = [...through, tictactoe, command];
    const options = { env: { ...process.env, ...SANITIZER_OPTIONS, ...env } };
    return new Promise((resolve) => {
      const all = [...rest, "--db", this.database.location, ...args];
      const child = execFile(program, all, options, (_error, stdout, stderr) =>
        resolve({ status: child.exitCode, stdout, stderr }),
      );
    });
  }

  token(): string {
    const token = newToken();
    this.secrets.add(token);
    return token;
  }

  async connect(site: Site, options?: ClientOptions): Promise<RoomClient> {
    const client = await RoomClient.connect(site.url, options);
    this.clients.push(client);
    return client;
  }

  async create(site: Site, token = this.token(), settings = {}, options?: ClientOptions) {
    const client = await this.connect(site, options);
    await client.enter({ type: "create", token, character: "cat", ...settings });
    return client;
  }

  async open(site: Site, room: string, token?: string, options?: ClientOptions) {
    const client = await this.connect(site, options);
    await client.enter({ type: "open", room, token });
    return client;
  }

  /** A room with both seats taken. */
  async seatedRoom(site: Site, settings = {}, guestsSite = site): Promise<SeatedRoom> {
    const tokens = { host: this.token(), guest: this.token() };
    const host = await this.create(site, tokens.host, settings);
    const { room } = host.latest;
    const guest = await this.open(guestsSite, room, tokens.guest);
    expect(await guest.command({ type: "join", character: "dog" })).toMatchObject(ACCEPTED);
    await Promise.all([host, guest].map((each) => each.until(({ players }) => players.two)));
    return { room, host, guest, tokens };
  }

  async close(): Promise<void> {
    for (const client of this.clients) {
      client.socket.terminate();
      for (const message of client.received) {
        if (message.type === "room") this.secrets.add(message.room);
        if (message.type === "tournament") this.secrets.add(message.code);
      }
    }
    const statuses = await Promise.all([...this.running].map((node) => node.stop()));
    for (const cleanUp of this.cleanUps) await cleanUp();
    rmSync(this.folder, { recursive: true });

    expect(statuses, this.log).toEqual(statuses.map(() => 0));
    const log = this.log.replaceAll(/(connection to server at "|@|\d,)127\.0\.0\.1/g, "");
    for (const secret of this.secrets) expect(log).not.toContain(secret);
  }
}

export function testOn(kind: Kind, name: string, body: (bed: TestBed) => Promise<void>): void {
  test(`${name} (${kind})`, async ({ onTestFinished }) => {
    const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
    writeFileSync(join(folder, "index.html"), "The game");
    const location =
      kind === "SQLite" ? join(folder, "rooms.db") : await createDatabase(inject("cluster"));
    const bed = new TestBed(folder, new Database(kind, location));
    onTestFinished(() => bed.close());
    await body(bed);
  });
}

export function testOnBoth(name: string, body: (bed: TestBed) => Promise<void>): void {
  for (const kind of KINDS) testOn(kind, name, body);
}

/** The command that marks `cell` in the position that `client` sees. */
export const moveAt = (client: RoomClient, cell: string) =>
  ({ type: "play", cell, turnId: client.latest.view.turnId }) as const;

/** Plays `cells` in turn, starting with `first`, until both have seen the last. */
export async function play(first: RoomClient, second: RoomClient, cells: string): Promise<void> {
  for (const [turn, cell] of cells.split(" ").entries()) {
    const mover = turn % 2 === 0 ? first : second;
    expect(await mover.command(moveAt(mover, cell))).toMatchObject(ACCEPTED);
    await Promise.all(
      [first, second].map((each) => each.until(({ view }) => view.board.last === cell)),
    );
  }
}

export const movesSeenBy = (client: RoomClient) => movesOf(client.latest.view).join(" ");

/** Tries `check` until it passes. */
export const eventually = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 30_000, interval: 100 });

export async function health(site: Site): Promise<number> {
  const reply = await fetch(new URL("healthz", site.url));
  await reply.text();
  return reply.status;
}

/** By name, without `tictactoe_`, and with any labels. */
export async function metrics(site: Site): Promise<Record<string, number>> {
  const text = await (await fetch(new URL("metrics", site.url))).text();
  const samples = [...text.matchAll(/^tictactoe_(\S+) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}
