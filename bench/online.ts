// The server under load, on loopback: steady play at several sizes, and then as fast as it goes.

import { createDatabase, Postgres } from "../tools/harness/postgres";
import { type GameServer, serveGame } from "../tools/harness/server";
import { beginGames, playGames } from "./load-generator";
import { peakMegabytes, percentile, processorSeconds, withSqliteFile } from "./server-figures";

interface Load {
  games: number;
  board: string;
  /** Between the moves of one game, in milliseconds. */
  pace: number;
  seconds: number;
}

const steady = (games: number, board = "3x3/3"): Load => ({
  games,
  board,
  pace: 3000,
  seconds: 30,
});
/** More than the server can take, yet each socket stays within its message rate. */
const FLAT_OUT: Load = { games: 4000, board: "3x3/3", pace: 100, seconds: 15 };

async function measure(name: string, databases: string[], load: Load): Promise<void> {
  // All the players come from one address.
  const options = ["--max-per-address", "20000", "--max-new-rooms", "20000"];
  const servers = await Promise.all(databases.map((database) => serveGame({ database, options })));
  const total = (use: (server: GameServer) => number): number =>
    servers.reduce((sum, server) => sum + use(server), 0);
  try {
    const urls = servers.map(({ url }) => url);
    const games = await beginGames(urls, load.games, load.board);
    await playGames(games, load.pace, 3000);

    const [startedAt, usedBefore] = [performance.now(), total(processorSeconds)];
    const times = await playGames(games, load.pace, load.seconds * 1000);
    const seconds = (performance.now() - startedAt) / 1000;
    const used = total(processorSeconds) - usedBefore;
    const within = (share: number): string => percentile(times, share).toFixed(1);
    console.log(
      `${name}, ${load.games} games on ${load.board}: ${Math.round(times.length / seconds)} moves/s; ` +
        `median ${within(0.5)}, 99% ${within(0.99)}, slowest ${within(1)} ms; ` +
        `${Math.round((100 * used) / seconds)}% of a core, ${Math.round(total(peakMegabytes))} MB`,
    );
    for (const game of games) game.end();
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

function onSqlite(name: string, load: Load): Promise<void> {
  return withSqliteFile((file) => measure(name, [file], load));
}

export async function run(): Promise<void> {
  for (const games of [500, 1000, 2500, 5000]) await onSqlite("SQLite", steady(games));
  await onSqlite("SQLite", steady(5000, "15x15/5"));
  await onSqlite("SQLite flat out", FLAT_OUT);

  const cluster = await Postgres.create();
  try {
    for (const [name, load] of [
      ["", steady(5000)],
      [" flat out", FLAT_OUT],
    ] as const) {
      const url = await createDatabase(cluster.url);
      await measure(`Two PostgreSQL nodes${name}`, [url, url], load);
    }
  } finally {
    await cluster.remove();
  }
}
