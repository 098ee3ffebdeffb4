// Kills servers at random moments while many rooms play. Each room is compared with its ExpectedRoom
// after every acknowledgement, on every new socket, and at the end on a fresh process.

import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { Seat, View } from "../../web/foundation/core/protocol";
import type { RoomCommand } from "../../web/foundation/core/room-protocol";
import { ExpectedRoom } from "./expected-room";
import { KillableNodes, type KillPlan, withinAMinute } from "./killable-nodes";
import { Closed, newToken, RoomClient } from "./room-client";
import { type RandomBelow, seededRandom } from "./seeds";

export interface SoakResult {
  /** Moves that were acknowledged. */
  moves: number;
  /** Moves that had been sent, but not acknowledged, when their node died. */
  resent: number;
  /** Those of them that the dead node had committed. */
  committedUnanswered: number;
  faults: string[];
}

class SoakGame {
  private expected = new ExpectedRoom();
  private readonly tokens = { one: newToken(), two: newToken() };
  private readonly clients: Partial<Record<Seat, RoomClient>> = {};
  private commands = 0;
  private room = "";

  constructor(
    private readonly nodes: KillableNodes,
    private readonly randomBelow: RandomBelow,
    private readonly tally: SoakResult,
    private readonly acks: EventEmitter,
  ) {}

  async seatPlayers(): Promise<View> {
    const host = await this.connect();
    const token = this.tokens.one;
    await host.enter({ type: "create", token, character: "cat", board: "6x6/4" });
    this.room = host.latest.room;
    this.clients.one = host;
    return this.deliver("two", { type: "join", character: "dog" });
  }

  async play(first: View, stop: AbortSignal): Promise<void> {
    for (let view = first; !stop.aborted; ) {
      // Just within a socket's message rate.
      await setTimeout(100 + this.randomBelow(40));
      const { turnId } = this.expected;
      if (view.over) {
        await this.deliver("one", { type: "rematch", turnId });
        view = await this.deliver("two", { type: "rematch", turnId });
      } else {
        const empty = view.board.cells.filter((cell) => cell.mark === null);
        const cell = empty[this.randomBelow(empty.length)]?.name ?? "";
        const seat = view.seats.one.toMove ? "one" : "two";
        view = await this.deliver(seat, { type: "play", cell, turnId });
      }
    }
  }

  async audit(): Promise<void> {
    const client = await this.connect();
    await client.enter({ type: "open", room: this.room });
    this.check(client.latest.view);
  }

  /** Sends a command, under one id, until it is acknowledged. Gives the view after it. */
  private async deliver(seat: Seat, command: RoomCommand): Promise<View> {
    const id = `c${this.commands++}`;
    const after = this.expected.after(command);
    const isMove = command.type === "play";
    let stage: "unsent" | "sent" | "committed" | "acknowledged" = "unsent";
    let attempts = 0;

    for (;;) {
      try {
        let client = this.clients[seat];
        if (!client?.isOpen) {
          client = await this.reopen(seat);
          this.clients[seat] = client;
          if (stage === "sent" && !after.difference(client.latest.view)) stage = "committed";
          else if (stage !== "committed") this.check(client.latest.view);
        }
        if (stage !== "acknowledged") {
          if (stage === "unsent") stage = "sent";
          attempts++;
          const answer = await client.command(command, id);
          if (answer.type === "error" && answer.retry) continue;
          if (answer.type === "error" || answer.refusal) {
            throw new Error(`${JSON.stringify(command)} got ${JSON.stringify(answer)}.`);
          }
          this.expected = after;
          if (isMove) this.count(attempts > 1, stage === "committed");
          stage = "acknowledged";
        }
        return this.check((await client.catchUp()).view);
      } catch (error) {
        if (!(error instanceof Closed)) throw error;
      }
    }
  }

  private count(wasResent: boolean, wasCommitted: boolean): void {
    this.tally.moves++;
    this.tally.resent += Number(wasResent);
    this.tally.committedUnanswered += Number(wasCommitted);
    this.acks.emit("move");
  }

  private check(view: View): View {
    const difference = this.expected.difference(view);
    if (difference) throw new Error(difference);
    return view;
  }

  private async reopen(seat: Seat): Promise<RoomClient> {
    const client = await this.connect();
    const answer = await client.enter({ type: "open", room: this.room, token: this.tokens[seat] });
    if (answer.type === "error") throw new (answer.retry ? Closed : Error)(answer.message);
    return client;
  }

  private async connect(): Promise<RoomClient> {
    return RoomClient.connect(await this.nodes.pickUrl(this.randomBelow)).catch((error: Error) => {
      throw new Closed(error.message);
    });
  }
}

/** Stops at the first fault. */
export async function soak(plan: KillPlan & { rooms: number }): Promise<SoakResult> {
  const tally: SoakResult = { moves: 0, resent: 0, committedUnanswered: 0, faults: [] };
  const acks = new EventEmitter();
  const stop = new AbortController();
  const fail = (error: Error) => {
    tally.faults.push(error.message);
    stop.abort();
    acks.emit("move");
  };

  const nodes = new KillableNodes(plan);
  try {
    const rooms = Array.from(
      { length: plan.rooms },
      (_, room) => new SoakGame(nodes, seededRandom(`${plan.seed} ${room}`), tally, acks),
    );
    const seated = await withinAMinute(
      Promise.all(rooms.map(async (game) => ({ game, view: await game.seatPlayers() }))),
    );
    const games = seated.map(({ game, view }) => game.play(view, stop.signal).catch(fail));

    await nodes.killAtRandom(
      seededRandom(String(plan.seed)),
      () => once(acks, "move"),
      stop.signal,
    );
    stop.abort();
    await withinAMinute(Promise.all(games));

    await nodes.restartAll();
    await withinAMinute(Promise.all(rooms.map((game) => game.audit().catch(fail))));
    return tally;
  } finally {
    stop.abort();
    await nodes.killAll();
  }
}
