// A throwaway PostgreSQL cluster for tests and benchmarks: its own folder, a free port on loopback,
// a random password and no Unix socket. It never touches a cluster of the system's.

import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const execute = promisify(execFile);

/** The path of one of PostgreSQL's programs. Debian keeps them off the PATH, by version. */
export function postgresProgram(name: string): string {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  const folder = [
    ...versions.sort((a, b) => Number(b) - Number(a)).map((each) => join(debian, each, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ].find((each) => existsSync(join(each, "initdb")));
  if (!folder) throw new Error("Install the PostgreSQL server, and put initdb on the PATH.");
  return join(folder, name);
}

/** The options that make `psql` print bare rows, and stop at the first error. */
export const PLAIN_PSQL = ["-XAtq", "--set=ON_ERROR_STOP=1"];

/** Runs SQL, and gives the rows as lines. */
export async function psql(url: string, sql: string): Promise<string> {
  const running = execute(postgresProgram("psql"), [...PLAIN_PSQL, url]);
  running.child.stdin?.on("error", () => {}).end(sql);
  return (await running).stdout.trim();
}

/** Makes an empty database in the cluster at `clusterUrl`, and gives its URL. */
export async function createDatabase(clusterUrl: string): Promise<string> {
  const name = `rooms_${randomBytes(6).toString("hex")}`;
  await psql(clusterUrl, `CREATE DATABASE ${name} TEMPLATE template0`);
  return new URL(name, clusterUrl).href;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** PostgreSQL refuses to run as root. */
function clusterOwner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export class Postgres {
  private readonly folder = mkdtempSync(join(tmpdir(), "tictactoe-postgres-"));
  private readonly password = randomBytes(12).toString("hex");
  private readonly owner = clusterOwner();
  private readonly cleaner: ChildProcess;
  private port = 0;

  /** `settings` are lines for postgresql.conf. */
  static async create(settings: string[] = []): Promise<Postgres> {
    const cluster = new Postgres();
    try {
      await cluster.initialise(settings);
    } catch (error) {
      await cluster.remove();
      throw error;
    }
    return cluster;
  }

  private constructor() {
    if (this.owner) chownSync(this.folder, this.owner.uid, this.owner.gid);
    // This shell removes the cluster when its input closes, which happens even if we get SIGKILL.
    // Nobody waits for the files to go: a disk that discards each freed block takes a minute.
    const script = 'read -r _; "$0" stop --pgdata="$1/data" --mode=immediate; rm -rf "$1" &';
    this.cleaner = spawn("sh", ["-c", script, postgresProgram("pg_ctl"), this.folder], {
      ...this.owner,
      cwd: "/",
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.cleaner.unref();
  }

  /** The cluster's first database, from which others can be made. */
  get url(): string {
    return `postgresql://tictactoe:${this.password}@127.0.0.1:${this.port}/postgres`;
  }

  /** Starts it again after `crash`. */
  async start(): Promise<void> {
    await this.run(postgresProgram("pg_ctl"), "start", "-D", "data", "-l", "log", "-o", this.flags);
  }

  /** Stops it with no checkpoint, so that the next start must recover from its log. */
  async crash(): Promise<void> {
    await this.run(postgresProgram("pg_ctl"), "stop", "-D", "data", "--mode=immediate");
  }

  async remove(): Promise<void> {
    this.cleaner.ref();
    this.cleaner.stdin?.end();
    await once(this.cleaner, "exit");
  }

  /** Runs a program as the cluster's owner, in its folder. */
  run(program: string, ...args: string[]): Promise<unknown> {
    const env = { PATH: process.env.PATH, LC_ALL: "C" };
    return execute(program, args, { ...this.owner, cwd: this.folder, env });
  }

  private get flags(): string {
    return `-h 127.0.0.1 -p ${this.port} -k ''`;
  }

  private async initialise(settings: string[]): Promise<void> {
    writeFileSync(join(this.folder, "password"), this.password);
    if (this.owner) chownSync(join(this.folder, "password"), this.owner.uid, this.owner.gid);
    await this.run(
      postgresProgram("initdb"),
      ...["--pgdata=data", "--username=tictactoe", "--pwfile=password", "--auth=scram-sha-256"],
      ...["--encoding=UTF8", "--no-sync"],
    );
    writeFileSync(join(this.folder, "data/postgresql.auto.conf"), `${settings.join("\n")}\n`);

    // Another process can take a free port first.
    for (let tries = 3; ; tries--) {
      this.port = await freePort();
      try {
        return await this.start();
      } catch (error) {
        if (tries === 1) throw error;
      }
    }
  }
}
