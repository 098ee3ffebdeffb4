// A test's own database, reached from outside the server through its command-line client.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { PLAIN_PSQL, postgresProgram } from "../../tools/harness/postgres";

export const KINDS = ["SQLite", "PostgreSQL"] as const;
export type Kind = (typeof KINDS)[number];

export class Database {
  constructor(
    readonly kind: Kind,
    /** For `--db`. */
    readonly location: string,
  ) {}

  async sql(script: string): Promise<string> {
    const running = promisify(execFile)(...this.client);
    running.child.stdin?.end(script);
    return (await running).stdout.trim();
  }

  /** Makes move clocks jump ahead: each node adopts the new time at its next heartbeat. */
  async advanceServiceClock(milliseconds: number): Promise<void> {
    await this.sql(`UPDATE clock SET time = time + ${milliseconds}`);
  }

  /** Blocks all writers until the returned function is called. */
  async lock(): Promise<() => Promise<unknown>> {
    const session = spawn(...this.client, { stdio: ["pipe", "pipe", "inherit"] });
    const begin = this.kind === "SQLite" ? "BEGIN IMMEDIATE" : "BEGIN; LOCK clock, rooms";
    session.stdin.write(`${begin};\nSELECT 1;\n`);
    await once(session.stdout, "data");
    return () => {
      session.stdin.end();
      return once(session, "exit");
    };
  }

  private get client(): [string, string[]] {
    return this.kind === "SQLite"
      ? ["sqlite3", ["-init", "/dev/null", "-bail", "-cmd", ".timeout 20000", this.location]]
      : [postgresProgram("psql"), [...PLAIN_PSQL, this.location]];
  }
}
