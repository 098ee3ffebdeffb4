import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface GameServer {
  url: string;
  stop(): void;
}

/** The built site, from the real `tictactoe serve`, on a free loopback port. */
export async function serveGame(): Promise<GameServer> {
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
  const options = ["--port", "0", "--db", join(folder, "rooms.db")];
  const server = spawn("build/bin/tictactoe", ["serve", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  server.on("exit", () => rmSync(folder, { recursive: true }));
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error("The server ended without giving its address.");
}
