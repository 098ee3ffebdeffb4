// A teacher and pupils who play a tournament at random over real sockets. They keep books of their own:
// every acknowledged move, and how long moves and pairings took.

import { EventEmitter, once } from "node:events";
import type {
  Room,
  Tournament,
  TournamentCommand,
  TournamentOptions,
} from "../../web/foundation/core/room-protocol";
import { PersistentSocket, type Service } from "./persistent-socket";
import { movesOf, newToken, RoomClient } from "./room-client";
import type { RandomBelow } from "./seeds";

export interface ClassPlan {
  pupils: number;
  options: TournamentOptions;
  /** The mean time that a pupil thinks, in milliseconds. */
  pace: number;
  randomBelow: RandomBelow;
}

interface GameBook {
  /** By their index in the game. */
  acknowledged: Map<number, string>;
  /** The latest move, until the opponent has seen it. */
  travelling?: { index: number; sentAt: number; from: RobotPupil } | undefined;
  /** When each pupil who has come to this game saw the end of their last one. */
  freedAt: number[];
}

class RobotPupil {
  readonly tournament: PersistentSocket;
  private readonly token = newToken();
  private game: { room: string; socket: PersistentSocket; book: GameBook } | undefined;
  private answeredTurn = 0;
  private hasArrived = false;
  private freedAt: number | undefined;
  private thinking: NodeJS.Timeout | undefined;

  constructor(
    private readonly group: RobotClass,
    code: string,
  ) {
    const entry = { type: "open-tournament", code, token: this.token } as const;
    this.tournament = new PersistentSocket(group.service, entry, (message) => {
      if (message.type === "tournament") this.follow(message);
    });
  }

  close(): void {
    this.tournament.close();
    this.leaveGame();
  }

  private leaveGame(): void {
    clearTimeout(this.thinking);
    this.game?.socket.close();
    this.game = undefined;
  }

  private follow({ you, games }: Tournament): void {
    const room = games[0]?.room;
    if (you?.status === "resting")
      void this.tournament.command({ type: "tournament-command", command: { type: "return" } });
    if (!room || room === this.game?.room) return;
    this.leaveGame();
    const entry = { type: "open", room, token: this.token, confirms: true } as const;
    const socket = new PersistentSocket(this.group.service, entry, (message) => {
      if (message.type === "room") this.play(message, socket, book);
    });
    const book = this.group.bookOf(room);
    this.game = { room, socket, book };
    this.answeredTurn = 0;
    this.hasArrived = false;
  }

  private play({ view, needsSeen }: Room, socket: PersistentSocket, book: GameBook): void {
    const { turnId } = view;
    const index = movesOf(view).length;
    this.noteTimes(book, index, view.over);
    if (needsSeen) void socket.command({ type: "command", command: { type: "seen", turnId } });
    const cells = view.board.cells.filter(({ playable }) => playable);
    if (cells.length === 0 || turnId <= this.answeredTurn) return;

    this.answeredTurn = turnId;
    const { pace, randomBelow } = this.group.plan;
    const cell = cells[randomBelow(cells.length)]?.name ?? "";
    const move = async (): Promise<void> => {
      book.travelling = { index, sentAt: performance.now(), from: this };
      const refusal = await socket.command({
        type: "command",
        command: { type: "play", cell, turnId },
      });
      if (refusal === null) {
        book.acknowledged.set(index, cell);
        this.group.events.emit("move");
      } else if (refusal === "no-opponent") {
        this.answeredTurn = 0;
      }
    };
    this.thinking = setTimeout(move, pace / 2 + randomBelow(pace));
  }

  private noteTimes(book: GameBook, movesSeen: number, isOver: boolean): void {
    const now = performance.now();
    if (!this.hasArrived && this.freedAt !== undefined && book.freedAt.push(this.freedAt) === 2)
      this.group.pairingTimes.push(now - Math.max(...book.freedAt));
    this.hasArrived = true;
    if (isOver) this.freedAt = now;

    const { travelling } = book;
    if (travelling && travelling.from !== this && movesSeen > travelling.index) {
      this.group.moveTimes.push(now - travelling.sentAt);
      book.travelling = undefined;
    }
  }
}

export class RobotClass {
  /** From when a move is sent until the opponent has it. */
  readonly moveTimes: number[] = [];
  /** From when the later of two pupils finished their last game until both have the new board. */
  readonly pairingTimes: number[] = [];
  /** Emits "move" for each acknowledged one, and "view" for each of the teacher's. */
  readonly events = new EventEmitter();
  private readonly books = new Map<string, GameBook>();
  private readonly pupils: RobotPupil[] = [];
  private readonly token = newToken();
  private readonly teacher: PersistentSocket;
  private view: Tournament | undefined;

  constructor(
    readonly service: Service,
    readonly plan: ClassPlan,
  ) {
    const entry = { type: "create-tournament", token: this.token, options: plan.options } as const;
    this.teacher = new PersistentSocket(service, entry, (message) => {
      if (message.type !== "tournament") return;
      this.view = message;
      this.events.emit("view");
    });
  }

  get games(): number {
    return this.books.size;
  }

  get moves(): number {
    return [...this.books.values()].reduce((sum, { acknowledged }) => sum + acknowledged.size, 0);
  }

  bookOf(room: string): GameBook {
    const book = this.books.get(room) ?? { acknowledged: new Map(), freedAt: [] };
    this.books.set(room, book);
    return book;
  }

  async start(): Promise<void> {
    const { code } = await this.teacherSees(() => true);
    while (this.pupils.length < this.plan.pupils) this.pupils.push(new RobotPupil(this, code));
    const command = { type: "join", character: "fox" } as const;
    await Promise.all(
      this.pupils.map(({ tournament }) =>
        tournament.command({ type: "tournament-command", command }),
      ),
    );
    await this.order({ type: "start" });
  }

  /** Lets the last games finish. */
  async end(): Promise<void> {
    await this.order({ type: "end" });
    await this.teacherSees(({ phase }) => phase === "ended");
  }

  close(): void {
    this.teacher.close();
    for (const pupil of this.pupils) pupil.close();
  }

  /** Reads every game and the standings afresh. Gives the points, and reports each difference. */
  async audit(): Promise<number> {
    const points = new Map<number | undefined, number>();
    for (const [room, { acknowledged }] of this.books) {
      const game = await this.read({ type: "open", room });
      if (game.type !== "room") throw new Error(`A game is lost: ${JSON.stringify(game)}`);
      const { view, players } = game;
      const moves = movesOf(view);
      for (const [index, cell] of acknowledged) {
        if (moves[index] !== cell)
          this.service.fail(`Move ${index + 1} of ${view.position} was ${cell}.`);
      }
      for (const seat of ["one", "two"] as const) {
        const number = players[seat]?.number;
        points.set(number, (points.get(number) ?? 0) + 2 * view.seats[seat].wins + view.draws);
      }
    }

    const last = await this.read({
      type: "open-tournament",
      code: this.view?.code,
      token: this.token,
    });
    if (last.type !== "tournament") throw new Error(`A class is lost: ${JSON.stringify(last)}`);
    if (last.standings.length !== this.plan.pupils)
      this.service.fail("A pupil is lost or doubled.");
    for (const { number, points: shown } of last.standings) {
      const earned = points.get(number) ?? 0;
      if (shown !== earned)
        this.service.fail(`Pupil ${number} has ${shown} points, not ${earned}.`);
    }
    return last.standings.reduce((sum, each) => sum + each.points, 0);
  }

  private async read(entry: object) {
    const client = await RoomClient.connect(await this.service.pickUrl());
    return client.enter(entry).finally(() => client.socket.terminate());
  }

  private async order(command: TournamentCommand): Promise<void> {
    const refusal = await this.teacher.command({ type: "tournament-command", command });
    if (refusal) throw new Error(`${command.type} was refused: ${refusal}`);
  }

  private async teacherSees(wanted: (view: Tournament) => boolean): Promise<Tournament> {
    while (!this.view || !wanted(this.view)) await once(this.events, "view");
    return this.view;
  }
}
