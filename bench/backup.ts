// `tictactoe backup` on 100,000 rooms while 500 games are played, and then `tictactoe restore`.

import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { promisify } from "node:util";
import { copiesOfFirstRoom } from "../tools/harness/many-rooms";
import { serveGame } from "../tools/harness/server";
import { beginGames, playGames } from "./load-generator";
import { withSqliteFile } from "./server-figures";

const execute = promisify(execFile);

async function measure(database: string, backup: string): Promise<void> {
  async function time(command: string): Promise<void> {
    const began = performance.now();
    const { stdout } = await execute("build/bin/tictactoe", [command, backup, "--db", database]);
    console.log(`${((performance.now() - began) / 1000).toFixed(1)} s: ${stdout.split("\n")[0]}`);
  }

  const server = await serveGame({ database });
  try {
    const games = await beginGames([server.url], 500, "3x3/3");
    await playGames(games, 500, 3000);
    await execute("sqlite3", ["-cmd", ".timeout 20000", database, copiesOfFirstRoom(99_500)]);
    const [times] = await Promise.all([playGames(games, 3000, 6000), time("backup")]);
    const megabytes = (statSync(backup).size / 1e6).toFixed(0);
    console.log(`${megabytes} MB; the slowest move meanwhile took ${times.at(-1)?.toFixed(0)} ms`);
    for (const game of games) game.end();
  } finally {
    await server.stop();
  }
  await time("restore");
}

export function run(): Promise<void> {
  return withSqliteFile((database) => measure(database, `${database}.backup`));
}
