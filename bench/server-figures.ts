// What the benchmarks of the server share. Its use of processor and memory is read from Linux's /proc.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { GameServer } from "../tools/harness/server";

export function processorSeconds({ pid }: GameServer): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

export function peakMegabytes({ pid }: GameServer): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

export function percentile(sorted: number[], share: number): number {
  return sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
}

/** The file is not in the temporary folder, which may be in memory, where syncing is free. */
export function withSqliteFile(work: (file: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync("build/rooms-");
  return work(join(folder, "rooms.db")).finally(() => rmSync(folder, { recursive: true }));
}
