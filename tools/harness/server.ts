import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface GameServer {
  url: string;
  pid: number | undefined;
  stop(signal?: NodeJS.Signals): Promise<unknown>;
}

interface Setup {
  /** By default a file that goes with the server. */
  database?: string;
  /** These come last, so they may name another port. */
  options?: string[];
}

/** The built site, from the real `tictactoe serve`, on a free loopback port. */
export async function serveGame({ database, options = [] }: Setup = {}): Promise<GameServer> {
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
  const usual = ["--port", "0", "--db", database ?? join(folder, "rooms.db")];
  const server = spawn("build/bin/tictactoe", ["serve", ...usual, ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit").then(() => rmSync(folder, { recursive: true }));
  const stop = (signal?: NodeJS.Signals): Promise<unknown> => {
    server.kill(signal);
    return ended;
  };
  for await (const line of createInterface(server.stdout)) {
    const url = /^http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (url) return { url, pid: server.pid, stop };
  }
  throw new Error("The server ended without giving its address.");
}
