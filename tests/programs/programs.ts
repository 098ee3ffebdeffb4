// Runs the real programs, from TICTACTOE_BIN or else the build with sanitizers.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

const folder = resolve(process.env.TICTACTOE_BIN ?? "build/check/bin");
export const tictactoe = join(folder, "tictactoe");
export const pbrain = join(folder, "pbrain-tictactoe");

/** A sanitizer's finding must not be mistaken for one of the programs' own exit statuses. */
export const SANITIZER_OPTIONS = { ASAN_OPTIONS: "exitcode=99", UBSAN_OPTIONS: "exitcode=99" };

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** A program that runs until it ends or the test does. */
export class Running {
  readonly outcome: Promise<Outcome>;
  readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<unknown[]>;

  constructor(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
    this.child = spawn(program, args, { env: { ...process.env, ...SANITIZER_OPTIONS, ...env } });
    onTestFinished(() => void this.child.kill("SIGKILL"));
    this.child.stdin.on("error", () => {});

    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      this.child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    // Readline's own iterator would stall a program whose lines nobody asks for.
    this.lines = on(createInterface(this.child.stdout), "line", { close: ["close"] });
    this.outcome = once(this.child, "close").then(([status]) => ({ status, ...output }));
  }

  async nextLine(): Promise<string> {
    const line = await this.lines.next();
    if (line.done) throw new Error(`The program ended: ${JSON.stringify(await this.outcome)}`);
    return String(line.value[0]);
  }

  /** Writes `text`, leaving the input open, and waits for one line. */
  ask(text: string): Promise<string> {
    this.child.stdin.write(text);
    return this.nextLine();
  }

  finish(input: string | Buffer = ""): Promise<Outcome> {
    this.child.stdin.end(input);
    return this.outcome;
  }

  stop(signal: NodeJS.Signals): Promise<Outcome> {
    this.child.kill(signal);
    return this.outcome;
  }
}

/** Runs `tictactoe` to its end. A string of arguments is split at its spaces. */
export function run(args: string | string[], input?: string | Buffer): Promise<Outcome> {
  return new Running(tictactoe, typeof args === "string" ? args.split(" ") : args).finish(input);
}

export function linesOf(text: string): string[] {
  return text.split("\n").slice(0, -1);
}

/** A folder with these files, for one test. A file that starts with `#!` can be run. */
export function scratch(files: Record<string, string | Buffer> = {}): string {
  const root = mkdtempSync(join(tmpdir(), "tictactoe-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes, { mode: bytes.slice(0, 2) === "#!" ? 0o755 : 0o644 });
  }
  return root;
}
