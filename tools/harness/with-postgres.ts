// Runs a command with a throwaway cluster, whose URL is in TICTACTOE_TEST_POSTGRES.

import { spawnSync } from "node:child_process";
import { Postgres } from "./postgres";

const [program, ...args] = process.argv.slice(2);
if (!program) throw new Error("Usage: with-postgres.ts PROGRAM [ARGUMENTS]");

const cluster = await Postgres.create(["max_connections = 300"]);
const env = { ...process.env, TICTACTOE_TEST_POSTGRES: cluster.url };
const { status, error } = spawnSync(program, args, { env, stdio: "inherit" });
await cluster.remove();
if (error) throw error;
process.exitCode = status ?? 1;
