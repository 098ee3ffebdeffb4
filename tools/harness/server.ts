import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface GameServer {
  url: string;
  pid: number | undefined;
  /** Gives the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface Setup {
  /** By default the optimised build. */
  program?: string;
  /** By default a temporary file, removed when the server ends. */
  database?: string;
  /** These come last, so they may name another port. */
  options?: string[];
  env?: NodeJS.ProcessEnv;
  /** A command that runs the program in its own place, such as `nohup`. */
  through?: string[];
  /** Takes its standard error, which is otherwise passed on. */
  log?(text: string): void;
}

/** The built site, from the real `tictactoe serve`, on a free loopback port. */
export async function serveGame(setup: Setup = {}): Promise<GameServer> {
  const { program = "build/bin/tictactoe", database, options = [], env, through = [], log } = setup;
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
  const usual = ["--port", "0", "--db", database ?? join(folder, "rooms.db")];
  const [command = "", ...args] = [...through, program, "serve", ...usual, ...options];
  const server = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  server.stderr.setEncoding("utf8").on("data", log ?? ((text) => process.stderr.write(text)));
  const ended = once(server, "close").then(() => {
    rmSync(folder, { recursive: true });
    return server.exitCode;
  });
  const stop = (signal?: NodeJS.Signals) => {
    server.kill(signal);
    return ended;
  };
  for await (const line of createInterface(server.stdout)) {
    const url = /^http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (url) return { url, pid: server.pid, stop };
  }
  await ended;
  throw new Error("The server ended without giving its address.");
}
