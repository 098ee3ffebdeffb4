// Many classes in their tournaments at once, on one SQLite file and on loopback.

import { setTimeout as sleep } from "node:timers/promises";
import { RobotClass } from "../tools/harness/robot-class";
import { seededRandom } from "../tools/harness/seeds";
import { serveGame } from "../tools/harness/server";
import { report } from "./report";
import { peakMegabytes, percentile, processorSeconds, withSqliteFile } from "./server-figures";

const PLAN = {
  pupils: 30,
  options: { board: "3x3/3", clock: "30", minutes: 40 },
  pace: 3000,
  randomBelow: seededRandom("tournaments"),
} as const;
/** The classes start one after another over this time, which is about as long as a game. */
const WARM_UP = 25_000;
const DURATION = 60_000;

async function measure(count: number, database: string): Promise<void> {
  // All the classes come from one address.
  const server = await serveGame({ database, options: ["--max-per-address", "20000"] });
  const service = {
    pickUrl: async () => server.url,
    fail(fault: string) {
      throw new Error(fault);
    },
  };
  const classes: RobotClass[] = [];
  try {
    while (classes.length < count) {
      const group = new RobotClass(service, PLAN);
      classes.push(group);
      await Promise.all([group.start(), sleep(WARM_UP / count)]);
    }
    for (const group of classes) group.moveTimes.length = group.pairingTimes.length = 0;
    const usedBefore = processorSeconds(server);
    await sleep(DURATION);
    const share = (100_000 * (processorSeconds(server) - usedBefore)) / DURATION;

    console.log(`${count} classes of ${PLAN.pupils}: ${share.toFixed(1)}% of a core`);
    const reportTimes = (name: string, times: number[], limit: number): void => {
      times.sort((a, b) => a - b);
      const [median, most] = [percentile(times, 0.5), percentile(times, 0.99)];
      const what = `  ${times.length} ${name}, median ${median.toFixed(1)} ms, 99% within`;
      report(what, `${most.toFixed(1)} ms`, `at most ${limit}`, most <= limit);
    };
    reportTimes(
      "moves",
      classes.flatMap((group) => group.moveTimes),
      50,
    );
    reportTimes(
      "pairings",
      classes.flatMap((group) => group.pairingTimes),
      2000,
    );
    const memory = peakMegabytes(server);
    report("  Peak memory", `${memory.toFixed(0)} MB`, "under 300", memory < 300);
  } finally {
    for (const group of classes) group.close();
    await server.stop();
  }
}

export async function run(): Promise<void> {
  for (const count of [10, 50, 100]) await withSqliteFile((file) => measure(count, file));
}
