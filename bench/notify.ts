// Why a node sends NOTIFY after its commit: PostgreSQL lets one notifying transaction commit at a
// time, so they cannot share a sync of the disk.

import { execFileSync } from "node:child_process";
import { Postgres, postgresProgram, psql } from "../tools/harness/postgres";

const SECONDS = 2;
const WRITE = "UPDATE rooms SET revision = revision + 1 WHERE id = :client_id";
const NOTIFY = "NOTIFY rooms, 'k7q2k7q2k7q2k7q2k7q2'";
// pgbench sends statements that are joined by `\;` together, as one transaction.
const SCRIPTS = {
  "no NOTIFY": `${WRITE};`,
  "inside the transaction": `${WRITE} \\; ${NOTIFY};`,
  "after the commit": `${WRITE};\n${NOTIFY};`,
};

function commitsASecond(url: string, script: string, writers: number): number {
  const options = ["--no-vacuum", "--file=-", `--client=${writers}`, `--time=${SECONDS}`, url];
  const report = execFileSync(postgresProgram("pgbench"), options, {
    input: script,
    encoding: "utf8",
  });
  return Math.round(Number(/^tps = ([\d.]+)/m.exec(report)?.[1]));
}

export async function run(): Promise<void> {
  const cluster = await Postgres.create();
  try {
    await psql(
      cluster.url,
      `CREATE TABLE rooms (id int PRIMARY KEY, revision bigint, state text) WITH (fillfactor = 10);
       INSERT INTO rooms SELECT id, 1, repeat('x', 1000) FROM generate_series(0, 99) AS id`,
    );
    console.log("Commits a second, each writer updating its own room: the median of 3 runs");
    for (const writers of [1, 4, 16]) {
      const scripts = Object.entries(SCRIPTS);
      // In turns, so that a change in the disk's speed falls on all alike.
      const rounds = [1, 2, 3].map(() =>
        scripts.map(([, script]) => commitsASecond(cluster.url, script, writers)),
      );
      const medians = scripts.map(
        ([name], each) =>
          `${name} ${rounds.map((round) => round[each] ?? 0).sort((a, b) => a - b)[1]}`,
      );
      console.log(`${writers} writing: ${medians.join("; ")}`);
    }
  } finally {
    await cluster.remove();
  }
}
