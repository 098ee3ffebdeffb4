// Kills servers at random moments while classes play. Nobody helps a tournament on afterwards. At the
// end a fresh process must hold every acknowledged move, and standings that add up to the games.

import { once } from "node:events";
import { KillableNodes, type KillPlan, withinAMinute } from "./killable-nodes";
import { RobotClass } from "./robot-class";
import { seededRandom } from "./seeds";

export interface TournamentSoakResult {
  games: number;
  moves: number;
  points: number;
  faults: string[];
}

export async function soakTournaments(
  plan: KillPlan & { classes: number; pupils: number },
): Promise<TournamentSoakResult> {
  const tally: TournamentSoakResult = { games: 0, moves: 0, points: 0, faults: [] };
  const randomBelow = seededRandom(String(plan.seed));
  const nodes = new KillableNodes(plan);
  const stop = new AbortController();
  const service = {
    pickUrl: () => nodes.pickUrl(randomBelow),
    fail(fault: string) {
      tally.faults.push(fault);
      stop.abort();
    },
  };
  const options = { board: "3x3/3", clock: "30", minutes: 40 } as const;
  const classes = Array.from(
    { length: plan.classes },
    () => new RobotClass(service, { pupils: plan.pupils, options, pace: 100, randomBelow }),
  );
  const inEach = <T>(work: (group: RobotClass) => Promise<T>): Promise<T[]> =>
    withinAMinute(Promise.all(classes.map(work)));

  try {
    await inEach((group) => group.start());
    await nodes.killAtRandom(
      randomBelow,
      () => inEach(({ events }) => once(events, "move")),
      stop.signal,
    );
    await inEach((group) => group.end());
    for (const group of classes) group.close();

    await nodes.restartAll();
    for (const group of classes) {
      tally.points += await group.audit();
      tally.games += group.games;
      tally.moves += group.moves;
    }
    return tally;
  } finally {
    for (const group of classes) group.close();
    await nodes.killAll();
  }
}
