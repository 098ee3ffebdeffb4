import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export interface GameServer {
  url: string;
  stop(): void;
}

/** The built site, from the real `tictactoe serve`, on a free loopback port. */
export async function serveGame(): Promise<GameServer> {
  const server = spawn("build/bin/tictactoe", ["serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error("The server ended without giving its address.");
}
