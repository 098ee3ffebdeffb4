import { setTimeout } from "node:timers/promises";
import type { RandomBelow } from "./seeds";
import type { GameServer } from "./server";

export interface KillPlan {
  /** Starts a node. All share one database. */
  start(): Promise<GameServer>;
  nodes: number;
  kills: number;
  seed: number;
  /** Runs after each kill, counted from 1, and before the restart. */
  whileDown?(kill: number): Promise<unknown>;
}

export async function withinAMinute<T>(work: Promise<T>): Promise<T> {
  const timeout = setTimeout(60_000, undefined, { ref: false }).then(() => {
    throw new Error("The play has stood still for a minute.");
  });
  return Promise.race([work, timeout]);
}

/** The servers of a soak, which it ends with `kill -9` and starts again. */
export class KillableNodes {
  private readonly nodes: Promise<GameServer>[];

  constructor(private readonly plan: KillPlan) {
    this.nodes = Array.from({ length: plan.nodes }, () => plan.start());
  }

  /** Waits until the node that it picks is up. */
  async pickUrl(randomBelow: RandomBelow): Promise<string> {
    const node = await this.nodes[randomBelow(this.nodes.length)];
    if (!node) throw new Error("The run is over.");
    return node.url;
  }

  /** Each kill comes up to half a second after `progress`, so that the play goes on in between. */
  async killAtRandom(
    randomBelow: RandomBelow,
    progress: () => Promise<unknown>,
    stop: AbortSignal,
  ): Promise<void> {
    for (let kill = 1; kill <= this.plan.kills && !stop.aborted; kill++) {
      await withinAMinute(progress());
      await setTimeout(randomBelow(500));
      await this.restart(randomBelow(this.nodes.length), () => this.plan.whileDown?.(kill));
    }
  }

  async restartAll(): Promise<void> {
    await Promise.all(this.nodes.map((_, index) => this.restart(index)));
  }

  async killAll(): Promise<void> {
    await Promise.all(this.nodes.splice(0).map(async (node) => (await node).stop("SIGKILL")));
  }

  private async restart(index: number, whileDown?: () => unknown): Promise<void> {
    const node = await this.nodes[index];
    const ended = node?.stop("SIGKILL");
    this.nodes[index] = Promise.resolve(ended).then(whileDown).then(this.plan.start);
    await this.nodes[index];
  }
}
