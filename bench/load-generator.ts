// Many online games at once, played at random over real sockets. It keeps no more of each message
// than it needs, because it shares the processor with the server that it measures.

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import type { View } from "../web/foundation/core/protocol";

interface Message {
  type: string;
  refusal?: string | null;
  room?: string;
  view?: View;
}

/** What a player keeps of a view. Ten thousand whole ones would keep the garbage collector busy. */
interface ViewSummary {
  turnId: number;
  status: string;
  over: boolean;
  /** Any playable one. */
  cell: string | undefined;
}

function summaryOf({ board, turnId, status, over }: View): ViewSummary {
  const cells = board.cells.filter((cell) => cell.playable);
  const cell = cells[Math.floor(Math.random() * cells.length)]?.name;
  return { turnId, status: status.code, over, cell };
}

class Player {
  readonly socket: WebSocket;
  readonly token = randomBytes(16).toString("hex");
  room = "";
  view: ViewSummary | undefined;
  private sent = 0;
  private onView: (() => void) | undefined;

  constructor(url: string) {
    this.socket = new WebSocket(new URL("api/v1/socket", url), { skipUTF8Validation: true });
    this.socket.on("message", (text) => {
      const message: Message = JSON.parse(String(text));
      if (message.type === "error" || message.refusal) throw new Error(`The server said ${text}`);
      if (!message.view) return;
      this.room = message.room ?? "";
      this.view = summaryOf(message.view);
      this.onView?.();
    });
  }

  enter(message: object): void {
    const send = (): void => this.socket.send(JSON.stringify({ ...message, token: this.token }));
    if (this.socket.readyState === WebSocket.OPEN) send();
    else this.socket.once("open", send);
  }

  command(command: object): void {
    this.socket.send(JSON.stringify({ type: "command", id: String(++this.sent), command }));
  }

  /** Gives the moment at which it first saw such a view. */
  sees(wanted: (view: ViewSummary) => boolean): Promise<number> {
    return new Promise((resolve) => {
      this.onView = () => this.view && wanted(this.view) && resolve(performance.now());
      this.onView();
    });
  }
}

export class Game {
  private readonly one: Player;
  private readonly two: Player;

  /** With several servers, the two players are on different ones. */
  static async begin(urls: string[], index: number, board: string): Promise<Game> {
    const playerAt = (at: number): Player => new Player(urls[at % urls.length] ?? "");
    const game = new Game(playerAt(index), playerAt(index + 1));
    game.one.enter({ type: "create", character: "cat", board, clock: "60" });
    await game.one.sees(() => true);
    game.two.enter({ type: "open", room: game.one.room });
    await game.two.sees(() => true);
    game.two.command({ type: "join", character: "dog" });
    await game.bothSee((view) => view.status === "turn");
    return game;
  }

  private constructor(one: Player, two: Player) {
    this.one = one;
    this.two = two;
  }

  /** Gives the time from sending the move to the opponent's view of it. A rematch follows the end. */
  async move(): Promise<number> {
    const mover = this.one.view?.cell ? this.one : this.two;
    const { cell, turnId } = mover.view as ViewSummary;
    const sentAt = performance.now();
    mover.command({ type: "play", cell, turnId });
    const [seenByOne, seenByTwo] = await this.bothSee((view) => view.turnId > turnId);
    if (this.one.view?.over) {
      for (const player of [this.one, this.two])
        player.command({ type: "rematch", turnId: turnId + 1 });
      await this.bothSee((view) => !view.over);
    }
    return (mover === this.one ? seenByTwo : seenByOne) - sentAt;
  }

  end(): void {
    for (const player of [this.one, this.two]) player.socket.terminate();
  }

  private bothSee(wanted: (view: ViewSummary) => boolean): Promise<[number, number]> {
    return Promise.all([this.one.sees(wanted), this.two.sees(wanted)]);
  }
}

export async function beginGames(urls: string[], count: number, board: string): Promise<Game[]> {
  const games: Game[] = [];
  while (games.length < count) {
    const wave = { length: Math.min(250, count - games.length) };
    games.push(...(await Promise.all(Array.from(wave, (_, i) => Game.begin(urls, i, board)))));
  }
  return games;
}

/**
 * Each game moves once every `pace` milliseconds, from a random start, or as soon as it can if it is
 * behind. Gives the time of every move, shortest first.
 */
export async function playGames(games: Game[], pace: number, duration: number): Promise<number[]> {
  const times: number[] = [];
  const start = performance.now();
  async function play(game: Game): Promise<void> {
    for (let due = Math.random() * pace; due < duration; due += pace) {
      const now = performance.now() - start;
      if (now >= duration) return;
      if (due > now) await sleep(due - now);
      times.push(await game.move());
    }
  }
  await Promise.all(games.map(play));
  return times.sort((a, b) => a - b);
}
