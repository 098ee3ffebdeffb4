// `kill -9` under play, on each database. SOAK_SEED chooses other moments and moves.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { KillPlan } from "../tools/harness/killable-nodes";
import { createDatabase, Postgres } from "../tools/harness/postgres";
import { serveGame } from "../tools/harness/server";
import { soak } from "../tools/harness/soak";
import { soakTournaments } from "../tools/harness/tournament-soak";

const SEED = Number(process.env.SOAK_SEED ?? 1);

type Soak = (plan: Omit<KillPlan, "kills">) => Promise<{ summary: string; faults: string[] }>;

async function onEachDatabase(work: Soak): Promise<void> {
  const report = async (name: string, database: string, nodes: number): Promise<void> => {
    const began = performance.now();
    const { summary, faults } = await work({
      nodes,
      seed: SEED,
      start: () => serveGame({ database }),
    });
    const seconds = ((performance.now() - began) / 1000).toFixed(0);
    console.log(`${name}, ${seconds} s: ${summary}; ${faults.length} faults`);
    for (const fault of faults) console.log(fault);
    if (faults.length > 0) process.exitCode = 1;
  };
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
  await report("SQLite, one node", join(folder, "rooms.db"), 1).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  const cluster = await Postgres.create();
  await report("PostgreSQL, two nodes", await createDatabase(cluster.url), 2).finally(() =>
    cluster.remove(),
  );
}

export function run(): Promise<void> {
  const size = { rooms: 100, kills: 200 };
  console.log(`${size.kills} kills, ${size.rooms} rooms, seed ${SEED}`);
  return onEachDatabase(async (plan) => {
    const { moves, resent, committedUnanswered, faults } = await soak({ ...plan, ...size });
    const summary = `${moves} moves acknowledged; ${resent} sent again, of which ${committedUnanswered} had been committed`;
    return { summary, faults };
  });
}

export function runTournaments(): Promise<void> {
  const size = { classes: 3, pupils: 15, kills: 100 };
  console.log(`${size.kills} kills, ${size.classes} classes of ${size.pupils}, seed ${SEED}`);
  return onEachDatabase(async (plan) => {
    const { games, moves, points, faults } = await soakTournaments({ ...plan, ...size });
    return { summary: `${games} games, ${moves} moves acknowledged, ${points} points`, faults };
  });
}
