// 200 `kill -9` under play, on each database. SOAK_SEED chooses other moments and moves.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDatabase, Postgres } from "../tools/harness/postgres";
import { serveGame } from "../tools/harness/server";
import { soak } from "../tools/harness/soak";

const PLAN = { rooms: 100, kills: 200, seed: Number(process.env.SOAK_SEED ?? 1) };

async function report(name: string, database: string, nodes: number): Promise<void> {
  const began = performance.now();
  const tally = await soak({ ...PLAN, nodes, start: () => serveGame({ database }) });
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  console.log(
    `${name}: ${tally.moves} moves acknowledged in ${seconds} s; ${tally.resent} sent again, ` +
      `of which ${tally.committedUnanswered} had been committed; ${tally.faults.length} faults`,
  );
  for (const fault of tally.faults) console.log(fault);
  if (tally.faults.length > 0) process.exitCode = 1;
}

export async function run(): Promise<void> {
  console.log(`${PLAN.kills} kills, ${PLAN.rooms} rooms, seed ${PLAN.seed}`);
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
  await report("SQLite, one node", join(folder, "rooms.db"), 1).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  const cluster = await Postgres.create();
  await report("PostgreSQL, two nodes", await createDatabase(cluster.url), 2).finally(() =>
    cluster.remove(),
  );
}
